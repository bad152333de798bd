// After Clear, a table has no pupil's name, not even in a game that could be brought back.
import { InputError } from '../../base/errors.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { defaultName } from '../../table/player-name.ts';
import type { Player } from '../../table/table.ts';
import { withSeats } from '../../table/versions.ts';

export function withoutName(player: Player): Player {
  return player.kind === 'human' ? { ...player, name: defaultName(player.number) } : player;
}

/** Passes over a game that is gone or unreadable. Throws a `Failure` if one cannot be saved. */
export function removeNames(games: SavedGames, id: string): void {
  try {
    const { text, state } = games.record(id);
    const { south, north } = state.startSeats;
    const seats = { south: withoutName(south), north: withoutName(north) };
    if (seats.south.name !== south.name || seats.north.name !== north.name)
      games.keep(id, withSeats(text, seats));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
