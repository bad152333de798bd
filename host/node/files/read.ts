import { closeSync, constants, existsSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { MAX_FILE_BYTES, type ReadableFolder, UnreadableError } from '../../store/home-folder.ts';
import { printable } from '../../store/text-file.ts';
import { diskProblem } from './problems.ts';

/** Files that are named on the command line. A message gives the path as it was typed. */
export const workingFolder: ReadableFolder = {
  pathOf: (path) => path,
  has: existsSync,
  read: readBytes,
};

export function readBytes(path: string): Buffer {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) {
      const code = stats.isDirectory() ? 'file-is-folder' : 'file-is-device';
      throw new InputError(phrase(code, { path: printable(path) }));
    }
    if (stats.size > MAX_FILE_BYTES) {
      throw new InputError(phrase('file-too-large', { path: printable(path) }));
    }
    return readFileSync(file);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new UnreadableError(
      phrase('cannot-read-file', { path: printable(path), why: diskProblem(cause) }),
      { cause },
    );
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
