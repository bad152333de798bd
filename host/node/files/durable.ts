// Writes that survive a power cut. Each returns once the disk has the data, or throws.
// write-file-atomic is not used: it overlooks a short write to a full disk, and syncs no folder.
import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  fsync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { draftOf } from './drafts.ts';
import { codeOf } from './problems.ts';

/** What Windows says while an antivirus or the search indexer has a file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
/** About 1 s in all: the thread is held meanwhile, and the board gives up on a host after 2 s. */
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 400];
/** Node has four threads for files, and a board's port needs one of them. */
const SYNCS_AT_ONCE = 3;

let batches = 0;

/** Afterwards the file is the old one or the new one, never a mixture. Links and modes are kept. */
export function replaceFile(path: string, text: string, newMode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const folder = dirname(target);
  const draft = draftOf(target);
  makeFolder(folder);
  try {
    withFile(openSync(draft, 'w', old?.mode ?? newMode), (file) => {
      writeFileSync(file, text);
      fsyncSync(file);
    });
    renameFile(draft, target);
  } catch (error) {
    discard(draft);
    throw error;
  }
  syncFolder(folder);
}

/**
 * Makes new files, from their texts by name, and gives the names of those that it made. It passes over
 * a name that is taken, and stops at a failure. The disk gets all of the drafts before the first sync,
 * so it can secure them together, which is many times quicker than `replaceFile` for each.
 */
export async function addFiles(
  folder: string,
  texts: ReadonlyMap<string, string>,
): Promise<string[]> {
  const batch = ++batches;
  const drafts = [...texts].map(([name, text]) => ({
    name,
    text,
    path: draftOf(join(folder, `${batch}.${name}`)),
  }));
  const added: string[] = [];
  try {
    makeFolder(folder);
    await writeTogether(drafts);
    for (const { name, path } of drafts) {
      if (existsSync(join(folder, name))) discard(path);
      else {
        renameFile(path, join(folder, name));
        added.push(name);
      }
    }
  } catch {
    for (const { path } of drafts) discard(path);
  }
  syncFolder(folder);
  return added;
}

async function writeTogether(drafts: readonly { path: string; text: string }[]): Promise<void> {
  const files: number[] = [];
  try {
    for (const { path, text } of drafts) {
      const file = openSync(path, 'w');
      files.push(file);
      writeFileSync(file, text);
    }
    const unsynced = files.values();
    const syncs = Array.from({ length: SYNCS_AT_ONCE }, async () => {
      for (const file of unsynced) await promisify(fsync)(file);
    });
    // No file may be closed while it is being synced.
    await Promise.allSettled(syncs);
    await Promise.all(syncs);
  } finally {
    for (const file of files) closeSync(file);
  }
}

export function renameFile(from: string, to: string): void {
  for (let attempt = 0; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const pause = RENAME_PAUSES_MS[attempt];
      if (!pause || !HELD.includes(codeOf(error) ?? '')) throw error;
      blockFor(pause);
    }
  }
}

export function blockFor(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Fails with EEXIST rather than overwrite. */
export function createFile(path: string, text: string): void {
  withFile(openSync(path, 'wx'), (file) => {
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } catch (error) {
      discard(path);
      throw error;
    }
  });
}

/** Appends only if the file is there and `size` bytes long, and says whether it did. */
export function appendAt(path: string, size: number, text: string): boolean {
  if (!existsSync(path)) return false;
  return withFile(openSync(path, constants.O_WRONLY | constants.O_APPEND), (file) => {
    if (fstatSync(file).size !== size) return false;
    writeFileSync(file, text);
    fdatasyncSync(file);
    return true;
  });
}

export function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (existsSync(folder) || parent === folder) return;
  makeFolder(parent);
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  syncFolder(parent);
}

/** Removes a file that does no harm if it stays. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {}
}

function syncFolder(folder: string): void {
  try {
    withFile(openSync(folder, 'r'), fsyncSync);
  } catch {
    // Windows and some network drives cannot sync a folder.
  }
}

function withFile<T>(file: number, use: (file: number) => T): T {
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}
