import { type Phrase, verbatim } from './phrase.ts';

/** Something went wrong that the user can mend. `reason` names the cause and the next step. */
export class Failure extends Error {
  override readonly name: string = 'Failure';
  readonly reason: Phrase;

  /** Only a screen gives text. For a phrase, `message` is its JSON, which is for logs alone. */
  constructor(reason: Phrase | string, options?: ErrorOptions) {
    super(typeof reason === 'string' ? reason : JSON.stringify(reason), options);
    this.reason = typeof reason === 'string' ? verbatim(reason) : reason;
  }
}

/** A flag, a file or a line was wrong, and nothing has changed. */
export class InputError extends Failure {
  override readonly name: string = 'InputError';
}

/** What to tell the user of any error. One that is not ours is passed on in its own words. */
export function reasonOf(error: unknown): Phrase {
  return error instanceof Failure ? error.reason : verbatim(messageOf(error));
}

/** The words of an error from the system or a library. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
