/** Asked about every millisecond of a search. True makes it give up; what it has proven is kept. */
export type SearchWatch = () => boolean;
