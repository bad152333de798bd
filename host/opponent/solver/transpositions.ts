// What the search has proven about positions. The stores are no part of the key, so one entry
// serves every way of reaching the same pits.
import type { Row } from './rows.ts';

/**
 * An entry is two integers. The first is the mover's row. The second holds, from the low bits up:
 * the seeds that the mover is sure of (7 bits), those that the other side is sure of (7), the best
 * pit plus one (3), the log of the work done (4), and the rest of the key (11). 0 says nothing.
 */
export type Transposition = number;

export const sureForMover = (entry: Transposition): number => entry & 127;
export const sureForOther = (entry: Transposition): number => (entry >> 7) & 127;
/** -1 if there is none. */
export const bestPitOf = (entry: Transposition): number => ((entry >> 14) & 7) - 1;
const workOf = (entry: Transposition): number => (entry >> 17) & 15;
const TAG_SHIFT = 21;

/** With fewer buckets, the rest of the key would not fit in an entry. */
const MIN_BUCKET_BITS = 19;

/** For one `mine`, no two `theirs` give the same 30 bits: so a match is never a false one. */
function keyOf(mine: Row, theirs: Row): number {
  const mixed = Math.imul(mine, 0x2c1b3c6d);
  return Math.imul(theirs ^ mixed ^ (mixed >>> 15), 0x297a2d39) & 0x3fffffff;
}

/** Buckets of two entries: the one that took most work, and the newest. */
export class Transpositions {
  readonly #words: Int32Array;
  readonly #tagBits: number;
  readonly #tagMask: number;

  /** The size is rounded down to a power of two, from 8 to 1024. */
  constructor(megabytes: number) {
    const bits = Math.min(26, Math.max(MIN_BUCKET_BITS, Math.floor(Math.log2(megabytes)) + 16));
    this.#words = new Int32Array(4 << bits);
    this.#tagBits = 30 - bits;
    this.#tagMask = (1 << this.#tagBits) - 1;
  }

  bucketOf(mine: Row, theirs: Row): number {
    return (keyOf(mine, theirs) >> this.#tagBits) << 2;
  }

  /** Reads a bucket, only so that it is in the processor's cache when `find` comes. */
  touch(bucket: number): number {
    return this.#words[bucket] ?? 0;
  }

  find(mine: Row, theirs: Row): Transposition {
    const words = this.#words;
    const key = keyOf(mine, theirs);
    const at = (key >> this.#tagBits) << 2;
    const tag = key & this.#tagMask;
    const first = words[at + 1] ?? 0;
    if (words[at] === mine && first >>> TAG_SHIFT === tag) return first;
    const second = words[at + 3] ?? 0;
    return words[at + 2] === mine && second >>> TAG_SHIFT === tag ? second : 0;
  }

  keep(mine: Row, theirs: Row, mover: number, other: number, pit: number, nodes: number): void {
    const words = this.#words;
    const key = keyOf(mine, theirs);
    const at = (key >> this.#tagBits) << 2;
    const tag = key & this.#tagMask;
    const first = words[at + 1] ?? 0;
    const isFirst = words[at] === mine && first >>> TAG_SHIFT === tag;
    const work = Math.max(Math.min(15, 31 - Math.clz32(nodes | 1)), isFirst ? workOf(first) : 0);
    const entry =
      Math.min(mover, 127) |
      (Math.min(other, 127) << 7) |
      ((pit + 1) << 14) |
      (work << 17) |
      (tag << TAG_SHIFT);
    if (work < workOf(first)) {
      words[at + 2] = mine;
      words[at + 3] = entry;
      // Costly entries fade, or those of past games would hold their places for good.
      if ((tag & 7) === 0) words[at + 1] = first - (1 << 17);
      return;
    }
    if (!isFirst) {
      words[at + 2] = words[at] ?? 0;
      words[at + 3] = first;
    }
    words[at] = mine;
    words[at + 1] = entry;
  }
}
