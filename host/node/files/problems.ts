import { messageOf } from '../../base/errors.ts';
import { type Phrase, phrase, verbatim } from '../../base/phrase.ts';
import { printable } from '../../store/text-file.ts';

const CAUSES: Readonly<Record<string, Phrase>> = {
  EACCES: phrase('disk-denied'),
  EBADF: phrase('disk-not-open'),
  EBUSY: phrase('disk-busy'),
  EDQUOT: phrase('disk-quota'),
  EEXIST: phrase('disk-file-exists'),
  EFBIG: phrase('disk-file-limit'),
  EIO: phrase('disk-fault'),
  EISDIR: phrase('disk-is-folder'),
  ENAMETOOLONG: phrase('disk-long-name'),
  ENOENT: phrase('disk-no-file'),
  ENOSPC: phrase('disk-full'),
  ENOTDIR: phrase('disk-not-folder'),
  EPERM: phrase('disk-denied'),
  EROFS: phrase('disk-read-only'),
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed. */
export function diskProblem(error: unknown): Phrase {
  return CAUSES[codeOf(error) ?? ''] ?? verbatim(printable(messageOf(error)));
}
