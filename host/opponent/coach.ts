import { paragraph, phrase } from '../base/phrase.ts';
import { actionOf, type Game, isSwapped, undo } from '../engine/index.ts';
import type { Coach, Hint, Review, ReviewedPly, ReviewOptions } from '../table/coach.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';
import { highest } from './levels.ts';
import { adviceFor } from './reasons.ts';

const REVIEW_MS = 800;
/** Estimates near a draw change sign by chance, so only a clear loss counts as a turn among them. */
const SURE_COST = 4;

export class AnalyzingCoach implements Coach {
  readonly #analyzer: AsyncAnalyzer;

  constructor(analyzer: AsyncAnalyzer) {
    this.#analyzer = analyzer;
  }

  async hint(game: Game, signal?: AbortSignal): Promise<Hint> {
    const { action, exact } = await this.#analyzer.choose('master', game, signal);
    return {
      action,
      exact,
      advice: paragraph(adviceFor(game, action), !exact && phrase('hint-guess')),
    };
  }

  /** Works from the last move back, since each position's proof shortens that of the one before. */
  async review(
    game: Game,
    { ms = REVIEW_MS, signal, progress }: ReviewOptions = {},
  ): Promise<Review> {
    const plies: ReviewedPly[] = [];
    let turnedAt: number | null = null;
    let before = game;
    for (const played of game.plies.toReversed()) {
      signal?.throwIfAborted();
      progress?.(plies.length, game.plies.length);
      before = undo(before);
      const { values, exact } = await this.#analyzer.assess(before, ms, signal);
      const action = actionOf(played);
      const got = Math.round(values.find(([choice]) => choice === action)?.[1] ?? 0);
      const [best, most] = highest(values, ([, value]) => value);
      const cost = Math.round(most) - got;
      const ply = before.plies.length + 1;
      const forFirstSouth = (played.side === 'south') !== isSwapped(before);
      plies.unshift({
        ply,
        side: played.side,
        action,
        value: (forFirstSouth ? got : -got) || 0,
        best: cost > 0 ? best : action,
        cost,
        exact,
      });
      const turned = Math.sign(Math.round(most)) !== Math.sign(got);
      if (turned && (exact || cost >= SURE_COST)) turnedAt ??= ply;
    }
    return { plies, turnedAt, exact: plies.every(({ exact }) => exact) };
  }
}
