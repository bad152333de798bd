// A file is written as a draft beside it, and then renamed. The draft's name says whose it is.
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { isRunning, processMark } from './processes.ts';

/** `.NAME.PID.BIRTH.THREAD.tmp`. */
const DRAFT = /^\..+\.(?:txt|json|bin)\.(\d+)\.([\da-f-]+)\.\d+\.tmp$/;

export function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.${processMark()}.${threadId}.tmp`);
}

/** Never rejects: a draft that stays costs only room. */
export async function removeDeadDrafts(...folders: string[]): Promise<void> {
  for (const folder of folders) {
    for (const name of await readdir(folder).catch(() => [])) {
      const [, pid, birth] = DRAFT.exec(name) ?? [];
      if (birth && !isRunning(Number(pid), birth)) await rm(join(folder, name)).catch(() => {});
    }
  }
}
