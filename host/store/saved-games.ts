import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, InputError } from '../base/errors.ts';
import { isGameId, type ParsedRecord, parseRecord, wasPlayed } from '../table/record.ts';
import { quoted } from '../text/quoting.ts';
import { explain } from '../words/english.ts';
import { replaceFile } from './durable.ts';
import {
  codeOf,
  diskProblem,
  MAX_FILE_BYTES,
  parseFile,
  printable,
  readBytes,
} from './text-file.ts';

const EXTENSION = '.txt';
/** An id begins with the second in which its game began, like 20261225-143005. */
const TIME = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/;

/** `id` is the file's name. It differs from the id in the record only for a game's second copy. */
export type Listed =
  | { readonly id: string; readonly record: ParsedRecord }
  | { readonly id: string; readonly problem: string };

/** The saved games: one record a file, all in one folder. */
export class SavedGames {
  readonly folder: string;

  constructor(home: string) {
    this.folder = join(home, 'games');
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  has(id: string): boolean {
    return isGameId(id) && existsSync(this.pathOf(id));
  }

  /** Newest first, without games in which nothing was played. Only the files that it gives are read. */
  list(limit = Infinity): Listed[] {
    const listed: Listed[] = [];
    for (const id of this.#ids()) {
      if (listed.length >= limit) break;
      try {
        const record = this.read(id);
        if (wasPlayed(record.state)) listed.push({ id, record });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        listed.push({ id, problem: explain(error) });
      }
    }
    return listed;
  }

  /** Throws an `InputError` if there is no such game, or it cannot be read. */
  read(id: string): ParsedRecord {
    if (this.has(id)) return parseFile(this.pathOf(id), parseRecord);
    throw new InputError(`There is no saved game ${quoted(id)}. "sowlight games" lists them.`);
  }

  /** Adds a record and gives its id here. It replaces nothing, and the same text is kept only once. */
  import(written: string): string {
    if (Buffer.byteLength(written) > MAX_FILE_BYTES) {
      throw new InputError(
        'That is over 1 MB, the most that Sowlight reads. Is it the right file?',
      );
    }
    const { text, state } = parseRecord(written);
    if (!wasPlayed(state))
      throw new InputError('No move was played in that game, so there is nothing to keep.');
    const id = this.freeId(state.id, Buffer.from(text));
    try {
      if (!this.has(id)) replaceFile(this.pathOf(id), text);
    } catch (error) {
      throw new Failure(
        `Cannot save the game in ${printable(this.folder)}: ${diskProblem(error)}.`,
      );
    }
    return id;
  }

  /** `id`, or `id-2` and so on: the first that has no file, or whose file holds just `bytes`. */
  freeId(id: string, bytes?: Buffer): string {
    for (let copy = 1; ; copy++) {
      const candidate = copy === 1 ? id : `${id.slice(0, 56)}-${copy}`;
      if (!this.has(candidate)) return candidate;
      const path = this.pathOf(candidate);
      if (bytes?.length === statSync(path).size && bytes.equals(readBytes(path))) return candidate;
    }
  }

  #ids(): string[] {
    const second = (id: string): string => TIME.exec(id)?.[0] ?? '';
    const saved = (id: string): number =>
      statSync(this.pathOf(id), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
      return readdirSync(this.folder)
        .filter((name) => name.endsWith(EXTENSION))
        .map((name) => name.slice(0, -EXTENSION.length))
        .filter(isGameId)
        .sort((a, b) => second(b).localeCompare(second(a)) || saved(b) - saved(a));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw new Failure(`Cannot list ${printable(this.folder)}: ${diskProblem(error)}.`);
    }
  }
}

/** When a game began, if its id says so. */
export function startedAt(id: string): Date | undefined {
  const [time] = TIME.exec(id) ?? [];
  const date = new Date(time?.replace(TIME, '$1-$2-$3T$4:$5:$6Z') ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : date;
}
