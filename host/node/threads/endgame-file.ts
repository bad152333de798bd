// A cached table: one line that names the format, the contents and their SHA-256, then the bytes.
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Endgames } from '../../opponent/solver/endgames.ts';
import { draftOf } from '../files/drafts.ts';
import { discard, renameFile } from '../files/durable.ts';

/** Raise this when the index or the meaning of a byte changes. */
const VERSION = 1;

function nameOf({ variant, seeds }: Endgames): string {
  return `endgames-${variant}-${seeds}.bin`;
}

function headerOf({ variant, seeds }: Endgames, bytes: Uint8Array): Buffer {
  const checksum = createHash('sha256').update(bytes).digest('hex');
  return Buffer.from(`sowlight-endgames ${VERSION} ${variant} ${seeds} ${checksum}\n`);
}

/** Fills a blank table from its file. After `false`, the table may hold anything. */
export function loadEndgames(folder: string, endgames: Endgames): boolean {
  const { shares } = endgames;
  // Every checksum is as long as that of nothing.
  const header = headerOf(endgames, new Uint8Array()).fill(0);
  let file: number | undefined;
  try {
    file = openSync(join(folder, nameOf(endgames)), 'r');
    return (
      readAll(file, header) && readAll(file, shares) && header.equals(headerOf(endgames, shares))
    );
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function readAll(file: number, bytes: Uint8Array): boolean {
  for (let done = 0; done < bytes.length; ) {
    const count = readSync(file, bytes, done, bytes.length - done, null);
    if (count === 0) return false;
    done += count;
  }
  return true;
}

/** Replaces the table of one seed fewer. Does nothing if the disk refuses. There is no sync: the checksum finds a torn file. */
export function saveEndgames(folder: string, endgames: Endgames): void {
  const path = join(folder, nameOf(endgames));
  const draft = draftOf(path);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, headerOf(endgames, endgames.shares));
    writeFileSync(draft, endgames.shares, { flag: 'a' });
    renameFile(draft, path);
    discard(join(folder, nameOf({ ...endgames, seeds: endgames.seeds - 1 })));
  } catch {
    // The table is in memory, and the next run builds it again.
    discard(draft);
  }
}
