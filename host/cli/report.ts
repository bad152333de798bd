import { CommanderError } from 'commander';
import { InputError } from '../base/errors.ts';
import { explain } from '../words/english.ts';

export const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Prints the error as one line, unless commander has, and gives the exit status for it. */
export function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  console.error(process.env.SOWLIGHT_DEBUG ? error : explain(error));
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}
