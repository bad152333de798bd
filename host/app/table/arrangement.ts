import { isPlayedLongways } from '../../engine/index.ts';
import type { TableView } from '../../rpc/table-view.ts';
import { guestsOf } from '../../table/table.ts';
import type { Orientation } from '../board/geometry.ts';
import * as preferences from '../preferences.ts';

interface Arrangement {
  readonly orientation: Orientation;
  /** The board needs all the height, so the words and buttons go beside it. */
  readonly wordsBeside: boolean;
}

/** How the game is laid out on this screen. `compact`: it shares the screen with a card. */
export function arrangementOf({ state, here }: TableView, compact = false): Arrangement {
  const chosen = preferences.boardDirection.value;
  const wide = preferences.wide.value;
  const low = preferences.low.value;
  const wanted =
    chosen === 'auto'
      ? preferences.upright.value || isPlayedLongways(state.rules)
      : chosen === 'longways';
  // Longways, the pits would be too small for a finger on a low screen, or above a card.
  const longways = wanted && !low && (wide || !compact);
  const remote = guestsOf({ startSeats: state.seats }).length > 0;
  return {
    orientation: { longways, nearest: (remote && here[0]) || 'south' },
    wordsBeside: wide && (low || (longways && !compact)),
  };
}
