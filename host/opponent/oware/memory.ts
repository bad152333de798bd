// The transposition table of Oware's search. It ignores how a position was reached, on which a
// repetition depends, so what it holds guides play and proves nothing.

/** The bits of an entry's `bounds`. With both, its score is the value at that depth. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

/**
 * A bucket has two entries: the deepest of this search, and the latest. An entry is two words: 28 bits
 * of a second hash above 4 of age; and, from the top, a score (20), depth (7), bounds (2) and pit (3).
 */
export class SearchMemory {
  private readonly words: Int32Array;
  private readonly mask: number;
  private era = 0;

  /** `megabytes` is rounded down to a power of two. */
  constructor(megabytes: number) {
    this.words = new Int32Array(2 ** Math.floor(Math.log2(megabytes) + 18));
    this.mask = this.words.length - 4;
  }

  /** Lets what earlier searches left be replaced, however deep. */
  age(): void {
    this.era = (this.era + 1) & 15;
  }

  /** An entry's second word, or 0. */
  find(hash: number, check: number): number {
    const words = this.words;
    const at = hash & this.mask;
    if (((words[at] as number) ^ check) >>> 4 === 0) return words[at + 1] as number;
    return ((words[at + 2] as number) ^ check) >>> 4 === 0 ? (words[at + 3] as number) : 0;
  }

  keep(
    hash: number,
    check: number,
    score: number,
    depth: number,
    bounds: number,
    pit: number,
  ): void {
    const words = this.words;
    let at = hash & this.mask;
    const first = words[at] as number;
    const isOther = (first ^ check) >>> 4 !== 0;
    if (isOther && (first & 15) === this.era && depthIn(words[at + 1] as number) > depth) at += 2;
    words[at] = (check & ~15) | this.era;
    words[at + 1] = (score << 12) | (depth << 5) | (bounds << 3) | pit;
  }
}

export function depthIn(entry: number): number {
  return (entry >> 5) & 127;
}
