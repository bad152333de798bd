import type { InputError } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import { EncodingError } from '../text/decode.ts';
import { NewerVersionError } from '../text/entries.ts';
import type { HomeFolder } from './home-folder.ts';
import { UnreadableError } from './home-folder.ts';
import { printable } from './text-file.ts';

/** A file that would not open may be a newer Sowlight's, in another encoding, or withheld by the system. */
export function mayBeSound(error: InputError): boolean {
  return (
    error instanceof UnreadableError ||
    error.cause instanceof NewerVersionError ||
    error.cause instanceof EncodingError
  );
}

/**
 * Moves a file that would not open to `damaged/`, and says so. It stays, and nothing is said, if it
 * may be sound or cannot be moved.
 */
export function setAside(home: HomeFolder, name: string, error: InputError): Phrase | undefined {
  if (mayBeSound(error)) return undefined;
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
