// Finds the changes that bring a saved game up to date with the board's copy of it.

import { sameItems } from '../base/lists.ts';
import type { Action, Position, Rules } from '../engine/index.ts';
import { formatPosition, startPosition, undo } from '../engine/index.ts';
import type { ParsedRecord } from '../table/record.ts';
import { type Change, isComputersTurn, type TableState } from '../table/table.ts';
import type { GameOnBoard } from './board-log.ts';
import { changesBetween, loggedMomentOf, sameLoggedMoment } from './copy.ts';
import { type LoggedMoment, type LoggedOpening, REVISIONS } from './game-log.ts';
import { encodeRules } from './stored-rules.ts';

/** Where the game began. South is to move if no row has been tapped yet. */
export function startOfLoggedGame(
  { start, first = 'south' }: LoggedOpening,
  rules: Rules,
): Position {
  return start ? { seeds: start, toMove: first } : startPosition(rules, first);
}

/** The changes that lead from `moves` through each of the `moments`. */
export function changesThrough(
  moves: readonly Action[],
  moments: readonly LoggedMoment[],
): Change[] {
  return moments.flatMap((moment, index) =>
    changesBetween(moments[index - 1]?.moves ?? moves, moment.moves),
  );
}

/**
 * What the board has added to a record: no changes if it is level or behind, and nothing at all if
 * the two have gone different ways.
 */
export function changesToCatchUp(
  record: ParsedRecord,
  { opening, moments }: GameOnBoard,
): Change[] | undefined {
  const { state } = record;
  const { rules, start } = state.game;
  const last = moments.at(-1);
  if (!last || !sameItems(encodeRules(rules), opening.rules)) return undefined;
  if (!opening.first) return [];
  if (state.choosing || formatPosition(start) !== formatPosition(startOfLoggedGame(opening, rules)))
    return undefined;
  if (historyOf(record).some((moment) => sameLoggedMoment(moment, last))) return [];
  if (state.game.position.verdict) return undefined;

  const here = loggedMomentOf(state);
  // A move by this host's computer player while the board was away is replaced by the board's move.
  for (const left of [here, ...beforeComputersMoves(state)]) {
    const met = moments.findLastIndex((moment) => sameLoggedMoment(moment, left));
    if (met >= 0)
      return changesThrough(here.moves, moments.slice(Math.min(met + 1, moments.length - 1)));
  }
  // The record may stop short of where the board's copy begins, among the moves that it was written with.
  const [{ revision, moves } = last] = moments;
  const plies = here.moves.length;
  if (
    sameLoggedMoment(here, {
      revision: revision - moves.length + plies,
      moves: moves.slice(0, plies),
    })
  )
    return changesThrough(here.moves, moments);
  const changes = changesBetween(here.moves, last.moves);
  return changes.every(({ type }) => type === 'play') ? changes : undefined;
}

function* beforeComputersMoves(state: TableState): Generator<LoggedMoment> {
  for (let earlier = state; earlier.game.plies.length > 0; ) {
    earlier = { ...earlier, game: undo(earlier.game), revision: earlier.revision - 1 };
    if (!isComputersTurn(earlier)) return;
    yield loggedMomentOf(earlier);
  }
}

function historyOf({ state, changes }: ParsedRecord): LoggedMoment[] {
  let [revision, moves] = [state.revision - changes.length, [] as Action[]];
  const history = [{ revision: revision % REVISIONS, moves }];
  for (const change of changes) {
    if (change.type === 'play') moves = [...moves, change.action];
    if (change.type === 'undo') moves = moves.slice(0, -change.plies);
    history.push({ revision: ++revision % REVISIONS, moves });
  }
  return history;
}
