import { Failure, InputError, reasonOf } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import {
  formatRecord,
  isGameId,
  type ParsedRecord,
  parseRecord,
  wasPlayed,
} from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import { isExhibition } from '../table/takeback.ts';
import { decodeText } from '../text/decode.ts';
import { entriesOf, hasKey } from '../text/entries.ts';
import { quoted } from '../text/quoting.ts';
import { mayBeIntact } from './damaged.ts';
import type { HomeFolder } from './home-folder.ts';
import { IdList } from './id-list.ts';
import { parseFile, printable } from './text-file.ts';

const FOLDER = 'games';
export const BOOKMARK_FOLDER = 'current';
const EXTENSION = '.txt';
/** An id begins with the second in which its game began, like 20261225-143005. */
const TIME = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/;

/** More than one, so that there is still a last game when the newest have been deleted. */
const PLAYED_REMEMBERED = 20;
export const EXHIBITIONS_KEPT = 100;
/** The search for a game's copies gives up after this many missing numbers. */
const DELETED_COPIES = 10;
/** A file's time may be in another zone, as on a FAT card. */
const DAY_MS = 86_400_000;

/** `id` is the file's name. It differs from the id in the record only for a game's second copy. */
export type GameFile =
  | { readonly id: string; readonly record: ParsedRecord }
  | {
      readonly id: string;
      readonly problem: Phrase;
      /** Otherwise it may be intact: a newer Sowlight's, or one that the system withheld. */
      readonly damaged: boolean;
    };

/** The saved games: one record a file, all in one folder. */
export class SavedGames {
  /** Where the user finds them. */
  readonly folder: string;

  readonly #home: HomeFolder;
  readonly #played: IdList;
  /** The only games that are ever deleted unasked. */
  readonly #exhibitions: IdList;

  constructor(home: HomeFolder) {
    this.folder = home.pathOf(FOLDER);
    this.#home = home;
    this.#played = new IdList(home, 'last-played.txt');
    this.#exhibitions = new IdList(home, 'exhibitions.txt');
  }

  has(id: string): boolean {
    return isGameId(id) && this.#home.has(gameFileOf(id));
  }

  /** As `record`, but the game goes by its file's name. */
  read(id: string): ParsedRecord {
    const record = this.record(id);
    return { ...record, state: { ...record.state, id } };
  }

  /** The game, or why it will not open. Nothing for a game in which nothing was played. */
  file(id: string, parse = parseRecord): GameFile | undefined {
    try {
      const record = this.record(id, parse);
      return wasPlayed(record.state) ? { id, record } : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { id, problem: error.reason, damaged: !mayBeIntact(error) };
    }
  }

  /** Throws an `InputError` if there is no such game, or it cannot be read. */
  record(id: string, parse = parseRecord): ParsedRecord {
    try {
      if (isGameId(id)) return parseFile(this.#home, gameFileOf(id), parse);
    } catch (error) {
      if (this.has(id)) throw error;
    }
    throw new InputError(phrase('no-saved-game', { id: quoted(id) }));
  }

  /** Makes `id` a game that is never deleted unasked, and saves `text` as its file if that is given. */
  keep(id: string, text?: string): void {
    try {
      if (text !== undefined) this.#home.replace(gameFileOf(id), text);
      this.#exhibitions.update((ids) => without(ids, id));
    } catch (error) {
      throw new Failure(
        phrase('cannot-save-game', { path: printable(this.folder), why: reasonOf(error) }),
      );
    }
  }

  get addsTogether(): boolean {
    return this.#home.addAll !== undefined;
  }

  /** As `keep`, for many new games by their ids, where `addsTogether`. Gives those that it saved, and never fails. */
  async keepAll(texts: ReadonlyMap<string, string>): Promise<string[]> {
    try {
      this.#exhibitions.update((ids) => ids.filter((id) => !texts.has(id)));
    } catch {
      return [];
    }
    const files = new Map([...texts].map(([id, text]) => [id + EXTENSION, text]));
    const names = (await this.#home.addAll?.(FOLDER, files)) ?? [];
    return names.map((name) => name.slice(0, -EXTENSION.length));
  }

  /** The game in which a move was last made here, whatever the dates say. Failing that, the newest. */
  lastId(): string | undefined {
    const isListed = (id: string): boolean => this.has(id) && this.file(id) !== undefined;
    const played = this.#played.read().find(isListed);
    if (played) return played;
    // With no list, the bookmarks name the last games, unless one names a game with no moves.
    const current = this.currentIds();
    const trustsBookmarks = current.length > 0 && current.every(isListed);
    let postdated: string | undefined;
    for (const id of this.ids()) {
      if ((trustsBookmarks && !current.includes(id)) || !isListed(id)) continue;
      if (!this.#isPostdated(id)) return id;
      postdated ??= id;
    }
    return postdated;
  }

  /**
   * Notes that a move has been saved in the file `id`. If that ended a game between computers, the
   * oldest such game may be deleted. Fails as a write does.
   */
  notePlayed(id: string, state: TableState): void {
    this.#played.update((ids) => [id, ...without(ids, id)].slice(0, PLAYED_REMEMBERED));
    if (!isFinishedExhibition(state)) return;
    this.#exhibitions.update((ids) => {
      const all = [id, ...without(ids, id)];
      return all.filter((each, age) => age < EXHIBITIONS_KEPT || !this.#deleteExhibition(each));
    });
  }

  /** When a game began, if its id says so. */
  startedAt(id: string): Date | undefined {
    const [time] = TIME.exec(id) ?? [];
    const date = new Date(time?.replace(TIME, '$1-$2-$3T$4:$5:$6Z') ?? Number.NaN);
    return Number.isNaN(date.getTime()) ? undefined : date;
  }

  /** `id`, or `id-2` and so on: the first that has no file. */
  freeId(id: string): string {
    let copy = 1;
    while (this.has(copyId(id, copy))) copy++;
    return copyId(id, copy);
  }

  /** Those of `id`, `id-2` and so on that have a file. It does not list the folder, which may be huge. */
  copiesOf(id: string): string[] {
    const found: string[] = [];
    for (let copy = 1; copy <= found.length + DELETED_COPIES + 1; copy++)
      if (this.has(copyId(id, copy))) found.push(copyId(id, copy));
    return found;
  }

  /** The games that a host on this folder is playing, or would resume. */
  currentIds(): string[] {
    return this.#list(BOOKMARK_FOLDER).flatMap((name) => {
      try {
        const entries = parseFile(this.#home, `${BOOKMARK_FOLDER}/${name}`, entriesOf);
        return entries.find((entry) => hasKey(entry, 'game'))?.value ?? [];
      } catch {
        // A damaged bookmark resumes nothing.
        return [];
      }
    });
  }

  /** A game that is gone already is no failure. */
  delete(id: string): void {
    if (!this.has(id)) return;
    this.#home.discard(gameFileOf(id));
    if (this.has(id))
      throw new Failure(phrase('cannot-delete-game', { path: printable(this.folder) }));
  }

  /** Newest first, and those with no time last. Games that began in the same second go by their files' times. */
  *ids(prefix = ''): Generator<string> {
    const names = this.#list(FOLDER)
      .filter((name) => name.startsWith(prefix))
      .sort()
      .reverse();
    const undated: string[] = [];
    let tied: string[] = [];
    for (const name of names) {
      const id = name.slice(0, -EXTENSION.length);
      if (!name.endsWith(EXTENSION) || !isGameId(id)) continue;
      const [second] = TIME.exec(id) ?? [];
      if (second && !tied[0]?.startsWith(second)) {
        yield* this.#lastWrittenFirst(tied);
        tied = [];
      }
      (second ? tied : undated).push(id);
    }
    yield* this.#lastWrittenFirst(tied);
    yield* this.#lastWrittenFirst(undated);
  }

  /** Changes whenever the game's file does. Nothing if the file is out of reach. */
  stamp(id: string): ReturnType<HomeFolder['stat']> {
    try {
      return this.#home.stat(gameFileOf(id));
    } catch {
      return undefined;
    }
  }

  /** The file's text, unchecked. It is empty if there is none to be had. */
  text(id: string): string {
    try {
      return decodeText(this.#home.read(gameFileOf(id)));
    } catch {
      return '';
    }
  }

  /** Returns whether the id can leave the list of exhibitions. A file that somebody has edited is never deleted. */
  #deleteExhibition(id: string): boolean {
    if (this.currentIds().includes(id)) return false;
    const file = this.file(id);
    if (!file || !('record' in file)) return true;
    const { record } = file;
    const [found, written] = [this.text(id), formatRecord(record)].map((text) =>
      text?.replace(/^version: \d+$/m, ''),
    );
    if (!isFinishedExhibition(record.state) || found !== written) return true;
    this.#home.discard(gameFileOf(id));
    return !this.has(id);
  }

  /** The game claims to have begun after its file was written. */
  #isPostdated(id: string): boolean {
    const [started, written] = [this.startedAt(id)?.getTime(), this.stamp(id)?.writtenAt];
    return Boolean(started && written && started > written + DAY_MS);
  }

  #lastWrittenFirst(ids: string[]): string[] {
    if (ids.length < 2) return ids;
    return ids
      .map((id) => ({ id, at: this.stamp(id)?.writtenAt ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .map(({ id }) => id);
  }

  #list(folder: string): string[] {
    try {
      return this.#home.list(folder);
    } catch (error) {
      throw new Failure(
        phrase('cannot-list-folder', {
          path: printable(this.#home.pathOf(folder)),
          why: reasonOf(error),
        }),
      );
    }
  }
}

export function gameFileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}

function copyId(id: string, copy: number): string {
  return copy === 1 ? id : `${id.slice(0, 56)}-${copy}`;
}

function isFinishedExhibition(state: TableState): boolean {
  return !state.game.position.toMove && isExhibition(state);
}

function without(ids: readonly string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}
