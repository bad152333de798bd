// What the coach does differently in Kalah and in Oware. It is apart from `Strategy` so that the main
// thread loads no search table, and since one rule of Oware's is enough to call for Oware's advice.
import type { Phrase } from '../base/phrase.ts';
import { isKalahFamily, type Move, type Rules } from '../engine/index.ts';
import { owareAdvice } from './oware/reasons.ts';

export interface Family {
  /** The longest that a proof is tried. */
  readonly proofMs: number;
  /** The most time that a review may take for each move of its game. */
  readonly reviewMs: number;
  /** A hint that wins at once is no guess, even if a wider margin has not been ruled out. */
  readonly anyWinWillDo: boolean;
  /** A reason for the move that only this family has. `others` are the other legal moves. */
  advice(rules: Rules, move: Move, others: readonly Move[]): Phrase | undefined;
}

const KALAH: Family = {
  proofMs: Infinity,
  reviewMs: 800,
  anyWinWillDo: false,
  advice: () => undefined,
};
/** Even a handful of seeds can go round the board in so many ways that waiting longer seldom helps. */
const OWARE: Family = { proofMs: 10_000, reviewMs: 100, anyWinWillDo: true, advice: owareAdvice };

export function familyOf(rules: Rules): Family {
  return isKalahFamily(rules) ? KALAH : OWARE;
}
