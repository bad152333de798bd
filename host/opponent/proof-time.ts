import { isKalahFamily, type Rules } from '../engine/index.ts';

/**
 * The longest that a proof is tried. With Oware's rules the lines to follow can be as many as the
 * ways round the board, even with a handful of seeds, so waiting longer seldom helps.
 */
export function proofMsFor(rules: Rules): number {
  return isKalahFamily(rules) ? Infinity : 10_000;
}
