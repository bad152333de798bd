import { type Ending, endingOf, sweep } from './ending.ts';
import { type Hollow, hollowOf, isStore, opponent, type Side } from './hollows.ts';
import { checkMove } from './legality.ts';
import { type Position, type WorkingPosition, workingCopy } from './position.ts';
import { checkRules, isKalahFamily, type Rules } from './rules.ts';
import { bankCapture, sowFrom } from './sowing.ts';
import type { Step, Trace } from './steps.ts';

export interface Move {
  readonly type: 'move';
  readonly side: Side;
  readonly pit: number;
  readonly steps: readonly Step[];
  readonly before: Position;
  readonly after: Position;
  /** A grand slam: these pits would have been captured, had they not been all that the row has. */
  readonly spared?: readonly Hollow[];
  /** Why it ends the game. In the Kalah family the position tells, and this is left out. */
  readonly ending?: Ending;
}

/**
 * Plays a pit of the side to move. Throws a `GameError` if that is not allowed. A repetition is seen
 * only among the `earlier` positions, which are the latest first; `play` gives a game's.
 */
export function playMove(
  rules: Rules,
  before: Position,
  pit: number,
  earlier?: Iterable<Position>,
): Move {
  const side = checkMove(checkRules(rules), before, pit);
  const after = workingCopy(before);
  const trace: Trace = { steps: [] };
  const ending = makeMove(rules, after, pit, earlier, trace);
  const { steps, spared } = trace;
  const move: Move = { type: 'move', side, pit, steps, before, after };
  const isTold = ending && !isKalahFamily(rules);
  if (!spared && !isTold) return move;
  return { ...move, ...(spared && { spared }), ...(isTold && { ending }) };
}

const NO_STEPS: Move['steps'] = [];

/** As `playMove`, but the move has no steps, so it cannot be shown. */
export const skimMove: typeof playMove = (rules, before, pit, earlier) => {
  const side = checkMove(rules, before, pit);
  const after = workingCopy(before);
  const ending = makeMove(rules, after, pit, earlier);
  return { type: 'move', side, pit, steps: NO_STEPS, before, after, ending };
};

/** The same move, in place and unchecked, as searches make it. Gives why it ends the game, if it does. */
export function makeMove(
  rules: Rules,
  position: WorkingPosition,
  pit: number,
  earlier?: Iterable<Position>,
  trace?: Trace,
): Ending | undefined {
  const { seeds } = position;
  const side = position.toMove as Side;
  const last = sowFrom(rules, seeds, hollowOf(side, pit), trace);
  bankCapture(rules, seeds, last, side, trace);
  const again = rules.extraMove && isStore(last);
  if (!again) position.toMove = opponent(side);
  const ending = endingOf(rules, position, earlier);
  if (ending) {
    sweep(rules, seeds, ending, trace);
    position.toMove = null;
  } else if (again) trace?.steps.push({ type: 'extra', hollow: last });
  return ending;
}
