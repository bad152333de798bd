import { sameBytes, utf8Of } from '../base/bytes.ts';
import { Failure, InputError, reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import { isGameId, type ParsedRecord, parseRecord, wasPlayed } from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { quoted } from '../text/quoting.ts';
import type { HomeFolder } from './home-folder.ts';
import { MAX_FILE_BYTES } from './home-folder.ts';
import { parseFile, printable } from './text-file.ts';

const FOLDER = 'games';
const EXTENSION = '.txt';
/** An id begins with the second in which its game began, like 20261225-143005. */
const TIME = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/;

/** `id` is the file's name. It differs from the id in the record only for a game's second copy. */
type GameFile =
  | { readonly id: string; readonly record: ParsedRecord }
  | { readonly id: string; readonly problem: Phrase };

/** The saved games: one record a file, all in one folder. */
export class SavedGames {
  /** Where the user finds them. */
  readonly folder: string;

  readonly #home: HomeFolder;

  constructor(home: HomeFolder) {
    this.folder = home.pathOf(FOLDER);
    this.#home = home;
  }

  has(id: string): boolean {
    return isGameId(id) && this.#home.has(gameFileOf(id));
  }

  /** The games among `files(limit)` that can be read. Each goes by its file's name. */
  list(limit = Infinity): TableState[] {
    return this.files(limit).flatMap((file) =>
      'record' in file ? [{ ...file.record.state, id: file.id }] : [],
    );
  }

  /** As `record`, but the game goes by its file's name. */
  read(id: string): { readonly state: TableState; readonly text: string } {
    const { state, text } = this.record(id);
    return { state: { ...state, id }, text };
  }

  /** Newest first, without games in which nothing was played. Only the files that it gives are read. */
  files(limit = Infinity): GameFile[] {
    const listed: GameFile[] = [];
    for (const id of this.#ids()) {
      if (listed.length >= limit) break;
      try {
        const record = this.record(id);
        if (wasPlayed(record.state)) listed.push({ id, record });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        listed.push({ id, problem: error.reason });
      }
    }
    return listed;
  }

  /** Throws an `InputError` if there is no such game, or it cannot be read. */
  record(id: string): ParsedRecord {
    if (this.has(id)) return parseFile(this.#home, gameFileOf(id), parseRecord);
    throw new InputError(phrase('no-saved-game', { id: quoted(id) }));
  }

  /** Adds a record and gives its id here. It replaces nothing, and the same text is kept only once. */
  import(written: string): string {
    if (utf8Of(written).length > MAX_FILE_BYTES) throw new InputError(phrase('import-too-large'));
    const { text, state } = parseRecord(written);
    if (!wasPlayed(state)) throw new InputError(phrase('import-unplayed'));
    const id = this.freeId(state.id, utf8Of(text));
    try {
      if (!this.has(id)) this.#home.replace(gameFileOf(id), text);
    } catch (error) {
      throw new Failure(
        phrase('cannot-save-game', { path: printable(this.folder), why: reasonOf(error) }),
      );
    }
    return id;
  }

  /** When a game began, if its id says so. */
  startedAt(id: string): Date | undefined {
    const [time] = TIME.exec(id) ?? [];
    const date = new Date(time?.replace(TIME, '$1-$2-$3T$4:$5:$6Z') ?? Number.NaN);
    return Number.isNaN(date.getTime()) ? undefined : date;
  }

  /** `id`, or `id-2` and so on: the first that has no file, or whose file holds just `bytes`. */
  freeId(id: string, bytes?: Uint8Array): string {
    for (let copy = 1; ; copy++) {
      const candidate = copy === 1 ? id : `${id.slice(0, 56)}-${copy}`;
      if (!this.has(candidate)) return candidate;
      const name = gameFileOf(candidate);
      if (
        bytes &&
        bytes.length === this.#home.stat(name)?.size &&
        sameBytes(bytes, this.#home.read(name))
      )
        return candidate;
    }
  }

  #ids(): string[] {
    const second = (id: string): string => TIME.exec(id)?.[0] ?? '';
    const saved = (id: string): number => this.#home.stat(gameFileOf(id))?.writtenAt ?? 0;
    try {
      return this.#home
        .list(FOLDER)
        .filter((name) => name.endsWith(EXTENSION))
        .map((name) => name.slice(0, -EXTENSION.length))
        .filter(isGameId)
        .sort((a, b) => second(b).localeCompare(second(a)) || saved(b) - saved(a));
    } catch (error) {
      throw new Failure(
        phrase('cannot-list-folder', { path: printable(this.folder), why: reasonOf(error) }),
      );
    }
  }
}

export function gameFileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}
