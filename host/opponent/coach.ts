import { paragraph, phrase } from '../base/phrase.ts';
import {
  type Action,
  actionOf,
  type Game,
  isKalahFamily,
  isSwapped,
  play,
  undo,
  winnerOf,
} from '../engine/index.ts';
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
    const isGuess = !exact && (isKalahFamily(game.rules) || !winsAtOnce(game, action));
    return {
      action,
      exact,
      advice: paragraph(adviceFor(game, action), isGuess && phrase('hint-guess')),
    };
  }

  /**
   * Works from the last move back, since each position's proof shortens that of the one before.
   * Under Oware's rules nearly all is estimated, so there a move is worth what the review has found
   * for the position after it. The value then changes only by what a move is said to cost.
   */
  async review(
    game: Game,
    { ms = REVIEW_MS, signal, progress }: ReviewOptions = {},
  ): Promise<Review> {
    const plies: ReviewedPly[] = [];
    let turnedAt: number | null = null;
    let before = game;
    const hasHindsight = !isKalahFamily(game.rules);
    let time = ms;
    /** The value before the earliest ply so far, for the player who began as South. */
    let later: number | undefined;
    for (const played of game.plies.toReversed()) {
      signal?.throwIfAborted();
      progress?.(plies.length, game.plies.length);
      before = undo(before);
      const assessment = await this.#analyzer.assess(before, time, signal);
      const { exact } = assessment;
      // Once a proof is out of reach, so are those before it.
      if (!exact && time === Infinity) time = REVIEW_MS;
      const action = actionOf(played);
      const sign = (played.side === 'south') !== isSwapped(before) ? 1 : -1;
      let { values } = assessment;
      if (hasHindsight && !exact) {
        // A guess at a wider margin does not make a win a mistake.
        if (winsAtOnce(before, action)) values = values.filter(([choice]) => choice === action);
        values = values.map(([choice, value]) => [
          choice,
          choice === action && later !== undefined ? sign * later : value,
        ]);
      }
      const got = Math.round(values.find(([choice]) => choice === action)?.[1] ?? 0);
      const [best, most] = highest(values, ([, value]) => value);
      later = sign * Math.round(most);
      const cost = Math.round(most) - got || 0;
      const ply = before.plies.length + 1;
      plies.unshift({
        ply,
        side: played.side,
        action,
        value: sign * got || 0,
        best: cost > 0 ? best : action,
        cost,
        exact,
      });
      const turned = Math.sign(Math.round(most)) !== Math.sign(got);
      if (turned && (exact || hasHindsight || cost >= SURE_COST)) turnedAt ??= ply;
    }
    return { plies, turnedAt, exact: plies.every(({ exact }) => exact) };
  }
}

function winsAtOnce(game: Game, action: Action): boolean {
  return winnerOf(play(game, action).position) === game.position.toMove;
}
