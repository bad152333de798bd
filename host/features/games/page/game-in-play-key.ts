import type { TableView } from '../../../rpc/table-view.ts';

/** Changes with the game in play, which is among the saved games. With an `id`, only if that is the one. */
export function gameInPlayKey({ state }: TableView, id?: string): string {
  const { game, revision, seats } = state;
  // The game in play may be going on in a copy, `ID-2`.
  const follows = id === undefined || id.startsWith(game);
  const moment = follows && [game, revision, seats.south.name, seats.north.name];
  return JSON.stringify(moment);
}
