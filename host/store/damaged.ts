import type { InputError } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import { EncodingError } from '../text/decode.ts';
import { NewerVersionError } from '../text/entries.ts';
import { type HomeFolder, UnreadableError } from './home-folder.ts';
import { printable } from './text-file.ts';

/** Whether a file that would not open is only from a newer Sowlight, in another encoding, or withheld by the system. */
export function mayBeIntact(error: InputError): boolean {
  return (
    error instanceof UnreadableError ||
    error.cause instanceof NewerVersionError ||
    error.cause instanceof EncodingError
  );
}

/**
 * Moves a file that would not open to `damaged/`, and returns a message that says so. Returns nothing
 * if the file may be intact or cannot be moved.
 */
export function moveToDamaged(
  home: HomeFolder,
  name: string,
  error: InputError,
): Phrase | undefined {
  if (mayBeIntact(error)) return undefined;
  const file = name.slice(name.lastIndexOf('/') + 1);
  let aside = `damaged/${file}`;
  for (let copy = 2; home.has(aside); copy++) aside = `damaged/${copy}-${file}`;
  try {
    home.move(name, aside);
    return phrase('file-set-aside', { path: printable(home.pathOf(aside)) });
  } catch {
    return undefined;
  }
}
