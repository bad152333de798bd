// What a coach can tell. Controls and screens ask through this, and know nothing of search.

import type { Source } from '../base/emitter.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Action, Game, Side } from '../engine/index.ts';

export interface Hint {
  readonly action: Action;
  /** The whole of it in a child's words: "Pit 3 ends in your store: move again." */
  readonly advice: Phrase;
  readonly exact: boolean;
}

export interface ReviewedPly {
  /** Counted from 1. */
  readonly ply: number;
  readonly side: Side;
  readonly action: Action;
  /** The final store difference under best play from here on, for the player who began as South. */
  readonly value: number;
  readonly best: Action;
  /** The seeds that this gave away, compared with `best`. */
  readonly cost: number;
  /** Otherwise `value`, `best` and `cost` are estimates. */
  readonly exact: boolean;
}

export interface Review {
  readonly plies: readonly ReviewedPly[];
  /** The last ply that changed who should win, if any did. */
  readonly turnedAt: number | null;
  readonly exact: boolean;
}

export interface ReviewOptions {
  /** Every value is proven, however long that takes; under Oware's rules, those that can be. */
  readonly exact?: boolean;
  /** After answering, it goes on proving until the signal, and keeps the better review. */
  readonly goesOn?: boolean;
  readonly signal?: AbortSignal;
  progress?(share: number): void;
}

/** Where reviews are kept, so that a game's is the same each time. Neither method fails. */
export interface ReviewStore {
  find(game: Game): Review | undefined;
  keep(game: Game, review: Review): void;
}

export interface Coach {
  /** A kept review has been given more proofs. */
  readonly betterReviews: Source<void>;
  /** The game must not be over. */
  hint(game: Game, signal?: AbortSignal): Promise<Hint>;
  review(game: Game, options?: ReviewOptions): Promise<Review>;
}

/** A smaller slip is not worth a mark. */
const MISTAKE = 3;

export function isMistake({ turnedAt }: Review, { ply, cost }: ReviewedPly): boolean {
  return cost >= MISTAKE || ply === turnedAt;
}
