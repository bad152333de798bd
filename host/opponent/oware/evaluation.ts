// How many more of the seeds in play the side to move can expect than the other side: a sum of
// weights, which `npm run tune` fits to games against itself.
import { countAt, landing, rowTotal } from './packed.ts';

/** A score counts this much for a seed. */
export const SEED_SCORE = 128;
/** A weight counts this much for a seed. */
export const SEED_WEIGHT = 8;
/** There is a set of weights for each of these numbers of seeds in play, and blends between them. */
export const STAGES = [4, 18, 48] as const;

/**
 * A set is 9 lines of 24 weights. Lines 0 to 5 are the pits, by their seeds: the mover's are added and
 * the other side's taken away. Lines 6 and 7 are the two rows' totals, the mover's first. Line 8 is for
 * sowings that end in the other row: by side (12 each), by whether they go right round (6 each), and
 * by what the last pit will hold.
 */
const LINE = 24;
export const SET_SIZE = 9 * LINE;
const MOST = LINE - 1;
const FULL = 48;

/** The share that each stage's set has with so many seeds in play. */
export function stageShares(inPlay: number): number[] {
  const [late, middle, early] = STAGES;
  const part = (end: number): number =>
    Math.max(0, Math.min(1, (inPlay - middle) / (end - middle)));
  return [part(late), 1 - part(late) - part(early), part(early)];
}

/** A set of scores for every number of seeds in play up to a full board, so that a search blends nothing. */
export function blendWeights(weights: readonly number[]): Int16Array {
  const scores = new Int16Array((FULL + 1) * SET_SIZE);
  for (let inPlay = 0; inPlay <= FULL; inPlay++) {
    const shares = stageShares(inPlay);
    for (let at = 0; at < SET_SIZE; at++)
      scores[inPlay * SET_SIZE + at] = Math.round(
        shares.reduce(
          (sum, share, stage) => sum + share * (weights[stage * SET_SIZE + at] ?? 0),
          0,
        ) *
          (SEED_SCORE / SEED_WEIGHT),
      );
  }
  return scores;
}

export function prospects(scores: Int16Array, a: number, b: number, c: number, d: number): number {
  const mine = rowTotal(a, b);
  const theirs = rowTotal(c, d);
  const set = Math.min(mine + theirs, FULL) * SET_SIZE;
  let sum =
    (scores[set + 6 * LINE + Math.min(mine, MOST)] as number) +
    (scores[set + 7 * LINE + Math.min(theirs, MOST)] as number);
  for (let pit = 0; pit < 6; pit++) {
    const own = countAt(a, b, pit);
    const other = countAt(c, d, pit);
    sum +=
      (scores[set + pit * LINE + Math.min(own, MOST)] as number) -
      (scores[set + pit * LINE + Math.min(other, MOST)] as number);
    if (own + pit > 5) sum += scores[set + aim(own, landing(pit, own, c, d))] as number;
    if (other + pit > 5) sum += scores[set + 12 + aim(other, landing(pit, other, a, b))] as number;
  }
  return sum;
}

function aim(seeds: number, lands: number): number {
  return 8 * LINE + (seeds < 12 ? 0 : 6) + Math.min(lands, 5);
}
