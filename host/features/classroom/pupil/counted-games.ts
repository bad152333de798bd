// Which of a table's games count in the class's results, and what has been reported of them.
import * as z from 'zod/mini';
import { wasPlayed } from '../../../table/record.ts';
import type { Moment, TableState } from '../../../table/table.ts';

const MAX_GAMES = 500;
const MAX_IDS = 20;

/** A game that began at this table. It has one result at most. */
export interface CountedGame {
  /** Its own, and those of the games that were played on from it. */
  readonly ids: readonly string[];
  /** Where the first of them to end did so, unless that was taken back. */
  readonly ending?: Ending;
  /** If it is a game of the tournament. */
  readonly pairing?: string;
}

interface Ending extends Moment {
  /** The names that were last reported, and how often they have changed. */
  readonly names?: string;
  readonly edition?: number;
}

export const countedGameSchema: z.ZodMiniType<CountedGame> = z.object({
  ids: z.array(z.string()),
  ending: z.optional(
    z.object({
      id: z.string(),
      revision: z.int(),
      names: z.optional(z.string()),
      edition: z.optional(z.int()),
    }),
  ),
  pairing: z.optional(z.string()),
});

type Games = readonly CountedGame[];

export function countedAs(games: Games, id: string): CountedGame | undefined {
  return games.find(({ ids }) => ids.includes(id));
}

/** A game that comes with moves already made was not played here, unless it `isOurs` all the same. */
export function withGame(games: Games, state: TableState, isOurs: boolean): Games {
  if (countedAs(games, state.id) || (wasPlayed(state) && !isOurs)) return games;
  return [...games, { ids: [state.id] }].slice(-MAX_GAMES);
}

export function withContinuation(games: Games, id: string, source: string): Games {
  const game = countedAs(games, id) ? undefined : countedAs(games, source);
  return games.map((each) =>
    each === game ? { ...each, ids: [...each.ids, id].slice(-MAX_IDS) } : each,
  );
}

export function withChange(games: Games, id: string, change: Partial<CountedGame>): Games {
  return games.map((game) => (game.ids.includes(id) ? { ...game, ...change } : game));
}
