import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { type HomeFolder, MAX_FILE_BYTES } from '../../store/home-folder.ts';
import { claim } from './claim.ts';
import { addFiles, appendAt, discard, makeFolder, renameFile, replaceFile } from './durable.ts';
import { codeOf, diskProblem } from './problems.ts';
import { readBytes } from './read.ts';

/** The folder for settings, games and caches. It is made when something is first saved. */
export function homeFolder(): HomeFolder {
  return homeFolderAt(process.env.SOWLIGHT_HOME || envPaths('sowlight', { suffix: '' }).data);
}

export function homeFolderAt(path: string): HomeFolder {
  const root = resolve(path);
  const pathOf = (name: string): string => resolve(root, name);
  return {
    pathOf,
    has: (name) => existsSync(pathOf(name)),
    read: (name) => readBytes(pathOf(name)),
    list: (subfolder) => onDisk(() => namesIn(pathOf(subfolder))),
    stat(name) {
      const stats = onDisk(() => statSync(pathOf(name), { throwIfNoEntry: false }));
      return stats && { size: stats.size, writtenAt: stats.mtimeMs };
    },
    replace(name, text, options) {
      if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new Failure(phrase('disk-over-limit'));
      onDisk(() => replaceFile(pathOf(name), text, options?.secret ? 0o600 : undefined));
    },
    addAll: (subfolder, texts) => addFiles(pathOf(subfolder), texts),
    append: (name, size, text) => onDisk(() => appendAt(pathOf(name), size, text)),
    move: (name, to) =>
      onDisk(() => {
        makeFolder(dirname(pathOf(to)));
        renameFile(pathOf(name), pathOf(to));
      }),
    discard: (name) => discard(pathOf(name)),
    claim(wanted) {
      const made = claim(pathOf('hosts'), wanted);
      return { ...made, renew: () => onDisk(made.renew) };
    },
  };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}

function onDisk<T>(operation: () => T): T {
  try {
    return operation();
  } catch (cause) {
    throw new Failure(diskProblem(cause), { cause });
  }
}
