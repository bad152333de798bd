import { InputError } from '../base/errors.ts';
import { GameError } from '../engine/index.ts';
import { explain } from '../words/english.ts';

/** The same function, throwing nothing of ours but a `GameError` whose message is fit to show. */
export function inEnglish<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return run(...args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new GameError(error instanceof GameError ? error.code : 'syntax', explain(error));
    }
  };
}
