// What the search has proven about positions. The stores are no part of the key, so one entry
// serves every way of reaching the same pits.
import type { Row } from './rows.ts';
import { VARIANTS, type Variant } from './variant.ts';

/**
 * An entry is two integers. The first is the mover's row, with the variant above it. The second holds,
 * from the low bits up: the seeds that the mover is sure of (7 bits), those that the other side is
 * sure of (7), the best pit plus one (3), the log of the work done (4), and the rest of the key (11).
 * 0 says nothing.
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

/** The size is rounded down to a power of two, from 8 to 1024 MB. */
export function tableBytes(megabytes: number): number {
  return 16 << Math.min(26, Math.max(MIN_BUCKET_BITS, Math.floor(Math.log2(megabytes)) + 16));
}

/** The table for positions of few seeds, of which each thread has its own. */
export const NEAR_BYTES = tableBytes(8);

/** One entry on its way to or from shared memory. */
const whole = new BigInt64Array(1);
const halves = new Int32Array(whole.buffer);

/**
 * Buckets of two entries: the one that took most work, and the newest.
 *
 * In shared memory, half of one thread's entry could be read with half of the other's. So there an
 * entry is written in one atomic step, and is believed or moved only once it has been read in one.
 */
export class Transpositions {
  private readonly words: Int32Array;
  private readonly shared: BigInt64Array | undefined;
  private readonly variantBit: number;
  private readonly tagBits: number;
  private readonly tagMask: number;

  /** `memory` is of `tableBytes`. It may hold another variant's entries. `shared`: another thread uses it too. */
  constructor(variant: Variant, memory: ArrayBufferLike, { shared = false } = {}) {
    this.words = new Int32Array(memory);
    this.shared = shared ? new BigInt64Array(memory) : undefined;
    this.variantBit = VARIANTS.indexOf(variant) << 30;
    this.tagBits = 30 - Math.log2(memory.byteLength / 16);
    this.tagMask = (1 << this.tagBits) - 1;
  }

  bucketOf(mine: Row, theirs: Row): number {
    return (keyOf(mine, theirs) >> this.tagBits) << 2;
  }

  /** Reads a bucket, only so that it is in the processor's cache when `find` comes. */
  touch(bucket: number): number {
    return this.words[bucket] ?? 0;
  }

  find(mine: Row, theirs: Row): Transposition {
    const words = this.words;
    const key = keyOf(mine, theirs);
    const tag = key & this.tagMask;
    const row = mine | this.variantBit;
    let at = (key >> this.tagBits) << 2;
    if (words[at] !== row || (words[at + 1] ?? 0) >>> TAG_SHIFT !== tag) {
      at += 2;
      if (words[at] !== row || (words[at + 1] ?? 0) >>> TAG_SHIFT !== tag) return 0;
    }
    if (!this.shared) return words[at + 1] ?? 0;
    whole[0] = Atomics.load(this.shared, at >> 1);
    const entry = halves[1] ?? 0;
    return halves[0] === row && entry >>> TAG_SHIFT === tag ? entry : 0;
  }

  keep(mine: Row, theirs: Row, mover: number, other: number, pit: number, nodes: number): void {
    const words = this.words;
    const key = keyOf(mine, theirs);
    const at = (key >> this.tagBits) << 2;
    const tag = key & this.tagMask;
    const row = mine | this.variantBit;
    const first = words[at + 1] ?? 0;
    const isFirst = words[at] === row && first >>> TAG_SHIFT === tag;
    const work = Math.max(Math.min(15, 31 - Math.clz32(nodes | 1)), isFirst ? workOf(first) : 0);
    const entry =
      Math.min(mover, 127) |
      (Math.min(other, 127) << 7) |
      ((pit + 1) << 14) |
      (work << 17) |
      (tag << TAG_SHIFT);
    if (work < workOf(first)) {
      this.write(at + 2, row, entry);
      // Costly entries fade, or those of past games would hold their places for good.
      if ((tag & 7) === 0) this.copy(at, at, 1);
      return;
    }
    if (!isFirst && first !== 0) this.copy(at, at + 2, 0);
    this.write(at, row, entry);
  }

  private write(at: number, row: Row, entry: Transposition): void {
    if (this.shared) {
      halves[0] = row;
      halves[1] = entry;
      Atomics.store(this.shared, at >> 1, whole[0] as bigint);
    } else {
      this.words[at] = row;
      this.words[at + 1] = entry;
    }
  }

  private copy(from: number, to: number, lessWork: number): void {
    const shared = this.shared;
    if (shared) whole[0] = Atomics.load(shared, from >> 1);
    const row = (shared ? halves[0] : this.words[from]) ?? 0;
    const entry = (shared ? halves[1] : this.words[from + 1]) ?? 0;
    this.write(to, row, entry - (Math.min(lessWork, workOf(entry)) << 17));
  }
}
