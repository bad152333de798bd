import { existsSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { InputError } from '../base/errors.ts';
import { NewerVersionError } from '../text/entries.ts';
import { makeFolder } from './durable.ts';
import { printable, UnreadableError } from './text-file.ts';

/**
 * Moves a file that would not open to `damaged/`, and gives the words for that. It stays, with no
 * words, if it may be sound (a newer Sowlight's, or one that the system withheld) or cannot be moved.
 */
export function setAside(home: string, path: string, error: InputError): string | undefined {
  if (error instanceof UnreadableError || error.cause instanceof NewerVersionError)
    return undefined;
  const folder = join(home, 'damaged');
  let aside = join(folder, basename(path));
  for (let copy = 2; existsSync(aside); copy++) aside = join(folder, `${copy}-${basename(path)}`);
  try {
    makeFolder(folder);
    renameSync(path, aside);
    return `The damaged file is set aside as ${printable(aside)}.`;
  } catch {
    return undefined;
  }
}
