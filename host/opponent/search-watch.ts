/** Asked about every millisecond of a search. True makes it give up; what it has proven is kept. */
export type SearchWatch = () => boolean;

/** The time for one question. */
export interface Allowance {
  /** A watch that gives up after this share of the time that is left now, or when cancelled. */
  share(part: number): SearchWatch;
}
