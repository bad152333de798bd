import type { Source } from '../base/emitter.ts';
import type { Phrase } from '../base/phrase.ts';

/** What is amiss with the setup that a board has stored. */
export interface SetupNotice {
  readonly message: Phrase;
  /** Storing the host's setup on the board would solve the problem, so a screen offers to. */
  readonly storable: boolean;
}

/** The screens' side of it. An answer on one is an answer on all. */
export interface SetupOffer {
  readonly notice: SetupNotice | undefined;
  readonly changes: Source<void>;
  /** Rejects with a `Failure` if the board does not take it. */
  accept(): Promise<void>;
  dismiss(): void;
}
