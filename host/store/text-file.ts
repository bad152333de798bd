// The one way in for files that people may have typed, edited or mailed.
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { InputError, messageOf } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { decodeText } from '../text/decode.ts';

export const MAX_FILE_BYTES = 1_000_000;

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'there is such a file already',
  EFBIG: 'the file may not grow',
  EIO: 'the disk has a fault',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

/** The system would not hand the file over, which says nothing about what is in it. */
export class UnreadableError extends InputError {}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed, as a clause. */
export function diskProblem(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? printable(messageOf(error));
}

/** A path as it may appear in a message. */
export function printable(path: string): string {
  return path.slice(0, 300).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}

/** Reads and parses a file. Any mistake becomes an `InputError` that names the file. */
export function parseFile<T>(path: string, parse: (text: string, bytes: Buffer) => T): T {
  const bytes = readBytes(path);
  try {
    return parse(decodeText(bytes), bytes);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(phrase('in-file', { file: printable(path), why: cause.reason }), {
      cause,
    });
  }
}

export function readBytes(path: string): Buffer {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? 'a folder' : 'a device or a pipe';
      throw new InputError(`${printable(path)} is ${kind}. Give a text file.`);
    }
    if (stats.size > MAX_FILE_BYTES) {
      throw new InputError(
        `${printable(path)} is over 1 MB, the most that Sowlight reads. Is it the right file?`,
      );
    }
    return readFileSync(file);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new UnreadableError(`Cannot read ${printable(path)}: ${diskProblem(cause)}.`, { cause });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
