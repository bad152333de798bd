// A guess at how many more of the seeds in play the side to move will get than the other side: a sum
// of weights, which `npm run tune:kalah` fits to exact values. It only orders moves.
import type { Row } from './rows.ts';
import { KALAH_WEIGHTS } from './weights.ts';

/** A weight counts this much for a seed. */
export const KALAH_SEED_WEIGHT = 4;
/** There is a line of so many weights for each pit, the mover's first: one for each count of seeds, the last for more too. */
export const COUNTS = 16;

export const weightAt = (pit: number, seeds: number): number =>
  pit * COUNTS + Math.min(seeds, COUNTS - 1);

/** For each two neighbouring pits, the sum of their weights, by their ten bits. */
const PAIRS = Int16Array.from({ length: 6 << 10 }, (_, index) => {
  const pit = 2 * (index >> 10);
  const first = KALAH_WEIGHTS[weightAt(pit, index & 31)] ?? 0;
  return first + (KALAH_WEIGHTS[weightAt(pit + 1, (index >> 5) & 31)] ?? 0);
});

export function kalahProspects(mine: Row, theirs: Row): number {
  return (
    (PAIRS[mine & 1023] ?? 0) +
    (PAIRS[1024 + ((mine >> 10) & 1023)] ?? 0) +
    (PAIRS[2048 + (mine >> 20)] ?? 0) +
    (PAIRS[3072 + (theirs & 1023)] ?? 0) +
    (PAIRS[4096 + ((theirs >> 10) & 1023)] ?? 0) +
    (PAIRS[5120 + (theirs >> 20)] ?? 0)
  );
}
