// The outcome of every position with few seeds in play, one byte each.
import { type Row, runningTotals, seedsAt, smallSum, sowRows } from './rows.ts';
import { leastCaptured, type Variant } from './variant.ts';

/** The table that play uses, of 86 MB. */
export const FULL_SEEDS = 18;
/** The largest whose ranks fit, of 355 MB. */
export const MOST_SEEDS = 21;

export interface Endgames {
  readonly variant: Variant;
  /** Positions with up to this many seeds in play are in the table. */
  readonly seeds: number;
  /** At `indexOf`: how many of those seeds the side to move ends with.  */
  readonly shares: Uint8Array;
}

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** The number of positions with up to so many seeds in play. */
export function tableSize(seeds: number): number {
  return choose(seeds + 12, 12);
}

// Rows of equal sum are ranked by their running totals t1 to t5, as the sum of C(tk + k - 1, k).
// A row whose seeds have moved towards the store has smaller totals, and so a lower rank.
const RANK_LOW = new Uint16Array(1 << 15);
const RANK_HIGH = new Uint16Array(1 << 10);
const ROWS_OF_SUM = new Int32Array(MOST_SEEDS + 1);
/** Where the positions with each pair of sums start. A smaller table is the start of a larger. */
const BLOCKS = new Int32Array(32 * 32);

for (let last = 0, start = 0; last <= MOST_SEEDS; last++) {
  ROWS_OF_SUM[last] = choose(last + 5, 5);
  for (let before = 0; before <= last; before++) {
    BLOCKS[before * 32 + last - before] = start;
    start += choose(before + 5, 5) * choose(last - before + 5, 5);
    RANK_HIGH[before | (last << 5)] = choose(before + 3, 4) + choose(last + 4, 5);
    for (let first = 0; first <= before; first++) {
      RANK_LOW[first | (before << 5) | (last << 10)] =
        first + choose(before + 1, 2) + choose(last + 2, 3);
    }
  }
}

function rankOf(totals: number): number {
  return (RANK_LOW[totals & 0x7fff] ?? 0) + (RANK_HIGH[(totals >> 15) & 0x3ff] ?? 0);
}

export function indexOf(mine: Row, theirs: Row): number {
  const own = runningTotals(mine);
  const other = runningTotals(theirs);
  const sum = (other >> 25) & 31;
  const block = BLOCKS[((own >> 20) & 0x3e0) | sum] ?? 0;
  return (block + Math.imul(rankOf(own), ROWS_OF_SUM[sum] ?? 0) + rankOf(other)) | 0;
}

/** Every row of so many seeds, in order of rank. */
function rowsOf(sum: number): Int32Array {
  const rows = new Int32Array(ROWS_OF_SUM[sum] ?? 0);
  const deal = (row: Row, pit: number, left: number): void => {
    if (pit === 0) rows[rankOf(runningTotals(row | left))] = row | left;
    else for (let n = 0; n <= left; n++) deal(row | (n << (5 * pit)), pit - 1, left - n);
  };
  deal(0, 5, sum);
  return rows;
}

const after = new Int32Array(3);

function bestShare(shares: Uint8Array, mine: Row, theirs: Row, all: number, least: number): number {
  if (mine === 0 || theirs === 0) return smallSum(mine);
  let best = 0;
  for (let pit = 0; pit < 6; pit++) {
    if (seedsAt(mine, pit) === 0) continue;
    const again = sowRows(mine, theirs, pit, least, after, 0);
    const own = after[0] ?? 0;
    const other = after[1] ?? 0;
    const share = again
      ? (after[2] ?? 0) + (shares[indexOf(own, other)] ?? 0)
      : all - (shares[indexOf(other, own)] ?? 0);
    best = Math.max(best, share);
  }
  return best;
}

/**
 * Fills in the positions with exactly `all` seeds, given those with fewer. A move either banks a
 * seed or lowers the rank of the mover's row, so in order of rank its result is always known.
 * Every few milliseconds at most, it yields the number of positions that it has just filled.
 */
export function* fillLayer({ variant, shares }: Endgames, all: number): Generator<number> {
  const least = leastCaptured(variant);
  for (let sum = 0; 2 * sum <= all; sum++) {
    const others = rowsOf(all - sum);
    for (const row of rowsOf(sum)) {
      fillPairs(shares, row, others, all, least);
      yield others.length * (2 * sum === all ? 1 : 2);
    }
  }
}

function fillPairs(
  shares: Uint8Array,
  row: Row,
  others: Int32Array,
  all: number,
  least: number,
): void {
  for (let rank = 0; rank < others.length; rank++) {
    const other = others[rank] ?? 0;
    shares[indexOf(row, other)] = bestShare(shares, row, other, all, least);
    shares[indexOf(other, row)] = bestShare(shares, other, row, all, least);
  }
}

/** Builds a table on this thread, which takes seconds for a full one. */
export function buildEndgames(variant: Variant, seeds: number): Endgames {
  const endgames = { variant, seeds, shares: new Uint8Array(tableSize(seeds)) };
  for (let all = 1; all <= seeds; all++) for (const _ of fillLayer(endgames, all));
  return endgames;
}
