import { namerOf, type Update } from '../table/table.ts';
import { rulesTitle, tellPly } from './narration.ts';

/** What just happened in the game, in words. */
export function tellUpdate({ state, event }: Pick<Update, 'state' | 'event'>): string | undefined {
  switch (event.type) {
    case 'start':
      return `A new game: ${rulesTitle(state.game.rules)}.`;
    case 'undo':
      return event.plies === 1
        ? 'The last move is taken back.'
        : `The last ${event.plies} moves are taken back.`;
    case 'status':
      return undefined;
    case 'jump':
      return 'The game has moved on.';
    case 'first':
      return `${namerOf(state)(event.side)} starts.`;
    default:
      return tellPly(event, namerOf(state));
  }
}
