import { Failure, InputError } from '../../base/errors.ts';
import { printable } from '../../store/text-file.ts';
import { english } from '../../words/english.ts';
import { createFile } from './durable.ts';
import { codeOf, diskProblem } from './problems.ts';

/** Writes a file that the user named with `flag`, never over another, and gives the words for it. */
export function writeNewFile(path: string, text: string, flag: string): string {
  try {
    createFile(path, text);
  } catch (error) {
    const message = `Cannot write ${printable(path)}: ${english(diskProblem(error))}. Give ${flag} another path.`;
    throw ['EEXIST', 'ENOENT'].includes(codeOf(error) ?? '')
      ? new InputError(message)
      : new Failure(message);
  }
  return `Wrote ${printable(path)}.`;
}
