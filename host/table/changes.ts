import { phrase } from '../base/phrase.ts';
import {
  conclude,
  GameError,
  newGame,
  playInPlace,
  type playMove,
  undoInPlace,
  type WorkingGame,
  withoutVerdict,
  workingGame,
} from '../engine/index.ts';
import { type Change, isLevel, seatsOf, type TableEvent, type TableState } from './table.ts';

export interface Changed {
  readonly state: TableState;
  readonly event: TableEvent;
}

/** Throws a `GameError` if the change is not allowed. */
export function applyChange(before: TableState, change: Change): Changed {
  const state = workingState(before);
  return { state, event: changeInPlace(state, change) };
}

/** A state that is changed in place, so that a record need not copy its game at each line. */
type WorkingState = { -readonly [Key in keyof TableState]: TableState[Key] } & {
  game: WorkingGame;
};

export function workingState(state: TableState): WorkingState {
  return { ...state, game: workingGame(state.game) };
}

/** As `applyChange`. Gives what happened. */
export function changeInPlace(
  state: WorkingState,
  change: Change,
  mover?: typeof playMove,
): TableEvent {
  if (state.choosing !== (change.type === 'first')) {
    throw new GameError(
      'out-of-turn',
      phrase(state.choosing ? 'choose-starter-first' : 'starter-settled'),
    );
  }
  const { toMove } = state.game.position;
  // Who moves matters only to these two, which a record never has.
  const mayLapse = state.setAside || state.inherited;
  const kind = mayLapse && change.type === 'play' && toMove && seatsOf(state)[toMove].kind;
  const event = changeGame(state, change, mover);
  state.revision++;
  state.choosing = false;
  state.request = undefined;
  if (kind && !isLevel(kind)) state.setAside = undefined;
  if (kind === 'remote') state.inherited = undefined;
  return event;
}

function changeGame(state: WorkingState, change: Change, mover?: typeof playMove): TableEvent {
  const { game } = state;
  switch (change.type) {
    case 'first':
      state.game = workingGame(newGame(game.rules, { ...game.start, toMove: change.side }));
      return change;
    case 'undo':
      undoInPlace(game, change.plies);
      return change;
    case 'verdict':
      game.position = (
        change.verdict ? conclude(game, change.verdict) : withoutVerdict(game)
      ).position;
      if (change.verdict) game.undone = [];
      return change;
    case 'play':
      return playInPlace(game, change.action, mover);
  }
}
