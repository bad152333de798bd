import { useChanges } from '../../../app/link/use-changes.ts';
import type { TableView } from '../../../rpc/messages.ts';

/** Changes whenever the saved games may have or, given its `id`, that one. The game in play is among them. */
export function useGamesKey({ state }: TableView, id?: string): string {
  const { game, revision, seats } = state;
  // The game in play may be going on in a copy, `ID-2`.
  const follows = id === undefined || id.startsWith(game);
  const moment = follows && [game, revision, seats.south.name, seats.north.name];
  return JSON.stringify([id, useChanges('games'), moment]);
}
