import { Emitter } from '../base/emitter.ts';
import { paragraph, phrase } from '../base/phrase.ts';
import { type Action, formatPosition, formatRules, type Game } from '../engine/index.ts';
import type { Coach, Hint, Review, ReviewOptions, ReviewStore } from '../table/coach.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';
import { familyOf } from './family.ts';
import { adviceFor, winsAtOnce } from './reasons.ts';
import { reviewOf } from './review.ts';
import { Study } from './study.ts';

const PROVEN_HINTS_KEPT = 1000;

export class AnalyzingCoach implements Coach {
  /** A hint has been asked for. */
  readonly hints = new Emitter();
  readonly betterReviews = new Emitter();
  readonly #analyzer: AsyncAnalyzer;
  readonly #reviews: ReviewStore | undefined;
  /** A hint may have had far longer than a review has, whose estimates must not fault it. */
  #provenHints: readonly string[] = [];

  /** Estimates depend on the time that there was, so without `reviews` a review may differ each time. */
  constructor(analyzer: AsyncAnalyzer, reviews?: ReviewStore) {
    this.#analyzer = analyzer;
    this.#reviews = reviews;
  }

  async hint(game: Game, signal?: AbortSignal): Promise<Hint> {
    const chosen = this.#analyzer.choose('master', game, signal);
    this.hints.emit();
    const { action, exact, win } = await chosen;
    if (exact || win)
      this.#provenHints = [...this.#provenHints, keyOf(game, action)].slice(-PROVEN_HINTS_KEPT);
    if (win && !winsAtOnce(game, action))
      return { action, exact, advice: phrase('hint-sure-win', { pit: action, seeds: win.banked }) };
    const isSure = exact || (familyOf(game.rules).anyWinWillDo && winsAtOnce(game, action));
    return {
      action,
      exact,
      advice: paragraph(adviceFor(game, action), !isSure && phrase('hint-guess')),
    };
  }

  async review(
    game: Game,
    { exact, goesOn, signal, progress }: ReviewOptions = {},
  ): Promise<Review> {
    const willDo = (review: Review | undefined): review is Review =>
      review !== undefined && (review.exact || !exact);
    let kept = this.#reviews?.find(game);
    if (willDo(kept)) return kept;
    const study = new Study(game, this.#analyzer, signal, (before, action) =>
      this.#provenHints.includes(keyOf(before, action)),
    );
    const steps = exact ? study.thoroughly() : study.quickly();
    for (;;) {
      const step = await steps.next();
      if (!step.done) progress?.(step.value);
      // Another screen may have opened the game first.
      kept ??= this.#reviews?.find(game);
      if (willDo(kept)) return kept;
      if (step.done) break;
    }
    const review = reviewOf(study.plies);
    if (!kept || review.exact) this.#reviews?.keep(game, review);
    // A failure, or the signal, leaves the review as it is.
    if (goesOn) this.#proveMore(game, study).catch(() => {});
    return review;
  }

  async #proveMore(game: Game, study: Study): Promise<void> {
    if (!(await study.proveMore()) || this.#reviews?.find(game)?.exact) return;
    this.#reviews?.keep(game, reviewOf(study.plies));
    this.betterReviews.emit();
  }
}

function keyOf({ rules, position }: Game, action: Action): string {
  return `${formatRules(rules)} ${formatPosition(position)} ${action}`;
}
