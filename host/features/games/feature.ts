import * as z from 'zod/mini';
import type { Clock } from '../../base/clock.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { SharedBoard } from '../../controls/play-area.ts';
import { type Game, withoutVerdict } from '../../engine/index.ts';
import { type Asker, request } from '../../rpc/feature.ts';
import { gameIdField as game, seenField, wholeNumberField } from '../../rpc/fields.ts';
import type { HomeFolder } from '../../store/home-folder.ts';
import { SavedGames } from '../../store/saved-games.ts';
import type { Coach, Review } from '../../table/coach.ts';
import { allows } from '../../table/table.ts';
import { GameShelf } from './game-shelf.ts';
import { pacingBy } from './pacing.ts';
import { playOn } from './play-on.ts';

interface GamesParts {
  readonly home: HomeFolder;
  readonly clock: Clock;
  readonly coach: Coach;
  readonly sharing: Pick<SharedBoard, 'game' | 'areaAt'>;
  /** Told that the game in play has just been started from a point in the saved game of this id. */
  playedOnFrom(id: string): void;
}

const action = z.union([wholeNumberField(1, 6), z.literal('swap')]);

export function gamesFeature({ home, clock, coach, sharing, playedOnFrom }: GamesParts) {
  const { table, controls } = sharing.game;
  const pacing = pacingBy(clock, () => controls.scene.interaction.held.length > 0);
  const shelf = new GameShelf(new SavedGames(home), table, pacing);
  const { changes } = shelf;
  async function reviewed(id: string, asker: Asker): Promise<{ game: Game; review: Review }> {
    const { game } = shelf.state(id);
    // A review names the best move in every position.
    if (game.position.toMove && !allows(table.state, 'hints'))
      throw new Failure(phrase('review-needs-hints'));
    const review = await coach.review(withoutVerdict(game), {
      goesOn: true,
      signal: asker.beginWork(),
      progress: (share) => asker.progress(share),
    });
    return { game, review };
  }
  return {
    reviewed,
    requests: {
      list: request(
        {
          after: z.optional(game),
          skip: z._default(z.int().check(z.minimum(0)), 0),
          limit: wholeNumberField(1, 1000),
        },
        (query) => shelf.list(query),
        { changes },
      ),
      open: request({ game }, ({ game }) => shelf.open(game), { changes }),
      import: request(
        { files: z.array(z.object({ text: z.string(), ogn: z.optional(z.boolean()) })) },
        ({ files }) => shelf.import(files),
      ),
      delete: request({ game }, ({ game }) => shelf.delete(game)),
      review: request({ game }, async ({ game }, asker) => (await reviewed(game, asker)).review, {
        changes: coach.betterReviews,
      }),
      playOn: request(
        {
          game,
          moves: z.optional(z.array(action).check(z.maxLength(5000))),
          better: z.optional(action),
          seen: seenField,
        },
        ({ game, ...from }) => {
          const area = sharing.areaAt(from.seen);
          if (table.state.here) throw new Failure(phrase('play-on-at-host'));
          return playOn(area, { ...from, saved: shelf.state(game) }, playedOnFrom);
        },
      ),
    },
  };
}
