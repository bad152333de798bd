// Reads and writes whole text files, with errors that name the file.
import { Failure, InputError, reasonOf } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { decodeText } from '../text/decode.ts';
import type { HomeFolder, ReadableFolder } from './home-folder.ts';

/** A path as it may appear in a message. */
export function printable(path: string): string {
  return path.slice(0, 300).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}

/** Reads and parses a file. Any mistake becomes an `InputError` that names the file. */
export function parseFile<T>(
  folder: ReadableFolder,
  name: string,
  parse: (text: string, bytes: Uint8Array) => T,
): T {
  const bytes = folder.read(name);
  try {
    return parse(decodeText(bytes), bytes);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    const file = printable(folder.pathOf(name));
    throw new InputError(phrase('in-file', { file, why: cause.reason }), { cause });
  }
}

/** Replaces a file. Throws a `Failure` that names the file and the cause. */
export function saveFile(
  home: HomeFolder,
  name: string,
  text: string,
  options?: { readonly secret: boolean },
): void {
  try {
    home.replace(name, text, options);
  } catch (error) {
    const path = printable(home.pathOf(name));
    throw new Failure(phrase('cannot-save-file', { path, why: reasonOf(error) }));
  }
}
