// A side's six pits in one integer, and sowing on two of those.

/** Five bits a pit, with pit 1 lowest. Here pits count from 0. */
export type Row = number;

export const MAX_IN_PIT = 31;
// V8 folds a constant into hot code only if it is not exported, so these stay private.
/** A one in every pit. */
const ONES = 0b00001_00001_00001_00001_00001_00001;
const SIXTEENS = 16 * ONES;
const FIFTEENS = 15 * ONES;
/** The seeds with which each pit ends in the store. */
const TO_STORE = pack([6, 5, 4, 3, 2, 1]);
/** Added to a pit, this reaches 16 if the pit's seeds would pass the store. */
const PAST_STORE = FIFTEENS - TO_STORE;

export function pack(pits: readonly number[]): Row {
  return pits.reduce((row, seeds, pit) => row | (seeds << (5 * pit)), 0);
}

export function unpack(row: Row): number[] {
  return Array.from({ length: 6 }, (_, pit) => seedsAt(row, pit));
}

export function seedsAt(row: Row, pit: number): number {
  return (row >> (5 * pit)) & 31;
}

/** Only for a row of at most 31 seeds: in each pit's place, its seeds and those of all before it. */
export function runningTotals(row: Row): number {
  return Math.imul(row, ONES);
}

/** Only for a row of at most 31 seeds. */
export function smallSum(row: Row): number {
  return (Math.imul(row, ONES) >> 25) & 31;
}

// These three give a row with a one in each pit that qualifies.

export function filled(row: Row): Row {
  return ((((row & FIFTEENS) + FIFTEENS) | row) >> 4) & ONES;
}

/** Pits whose last seed falls in the store, on its first lap. */
export function endingInStore(row: Row): Row {
  return filled(row ^ TO_STORE) ^ ONES;
}

export function passingStore(row: Row): Row {
  return ((((row & FIFTEENS) + PAST_STORE) | row) >> 4) & ONES;
}

/** Whether a pit has 28 seeds or more. A sowing adds up to 3, so any other row is safe to sow. */
export function isCrowded(row: Row): boolean {
  return (row & (row << 1) & (row << 2) & SIXTEENS) !== 0;
}

/** Where the last seed falls: 0 to 5 are the mover's pits, and 7 to 12 the other side's. */
const STORE = 6;

/** For each pit and count of seeds: what each row gains, what the store gains, the last hollow. */
const SOWINGS = new Int32Array(6 * 32 * 4);
for (let pit = 0; pit < 6; pit++) {
  for (let seeds = 1; seeds <= MAX_IN_PIT; seeds++) {
    const drops = (hollow: number): number => Math.floor((seeds + ((pit - hollow + 13) % 13)) / 13);
    const row = (first: number): Row => pack(unpack(0).map((_, i) => drops(first + i)));
    const sown = [row(0) - (seeds << (5 * pit)), row(7), drops(STORE), (pit + seeds) % 13];
    SOWINGS.set(sown, (pit * 32 + seeds) * 4);
  }
}

/**
 * Plays a pit that has seeds, and tells whether the last one fell in the store. From `at` on, `out`
 * gets the mover's row, the other row, and the seeds banked. Nothing is swept. `least` is the
 * variant's `leastCaptured`.
 */
export function sowRows(
  mine: Row,
  theirs: Row,
  pit: number,
  least: number,
  out: Int32Array,
  at: number,
): boolean {
  const sowing = (pit * 32 + seedsAt(mine, pit)) * 4;
  let own = (mine + (SOWINGS[sowing] ?? 0)) | 0;
  let other = (theirs + (SOWINGS[sowing + 1] ?? 0)) | 0;
  let banked = SOWINGS[sowing + 2] ?? 0;
  const last = SOWINGS[sowing + 3] ?? 0;
  if (last < STORE && seedsAt(own, last) === 1) {
    const facing = seedsAt(other, 5 - last);
    if (facing >= least) {
      own ^= 1 << (5 * last);
      other ^= facing << (25 - 5 * last);
      banked += facing + 1;
    }
  }
  out[at] = own;
  out[at + 1] = other;
  out[at + 2] = banked;
  return last === STORE;
}
