// How far Undo and Redo go. Against a computer, a person's move and the answer to it go together.

import { undo } from '../engine/index.ts';
import { allows, isComputersTurn, isLevel, type TableState } from './table.ts';

export function isExhibition({ startSeats }: TableState): boolean {
  return Object.values(startSeats).every(({ kind }) => isLevel(kind));
}

/** Back to before a person's last move. It is 0 if there has been none. */
export function pliesToUndo(state: TableState): number {
  let { game } = state;
  while (game.plies.length > 0) {
    game = undo(game);
    if (isExhibition(state) || !isComputersTurn({ ...state, game }))
      return state.game.plies.length - game.plies.length;
  }
  return 0;
}

/** The saved game that Undo goes back to, since this one has no move to take back. */
export function gameToBringBack(state: TableState): string | undefined {
  return state.replaced && pliesToUndo(state) === 0 ? state.replaced : undefined;
}

export function canUndo(state: TableState): boolean {
  return pliesToUndo(state) > 0 ? allows(state, 'takeBacks') : state.replaced !== undefined;
}

/** Whether a redo that has come this far has a computer's answer still to put back. */
export function redoGoesOn(state: TableState): boolean {
  return state.game.undone.length > 0 && isComputersTurn(state) && !isExhibition(state);
}
