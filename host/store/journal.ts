import { Alarm, type Clock } from '../base/clock.ts';
import { InputError, reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { Change } from '../table/changes.ts';
import type { Journal } from '../table/local-table.ts';
import {
  formatChange,
  formatRecord,
  parseGameId,
  parseRecord,
  recordOf,
  wasPlayed,
} from '../table/record.ts';
import type { TableState } from '../table/table.ts';
import {
  checkVersion,
  entriesOf,
  formatEntries,
  parseVersion,
  readEntries,
} from '../text/entries.ts';
import { setAside } from './damaged.ts';
import type { Claim, HomeFolder } from './home-folder.ts';
import { RecordFile } from './record-file.ts';
import { BOOKMARK_FOLDER, gameFileOf, SavedGames } from './saved-games.ts';
import type { BoardKind } from './settings-keys.ts';
import { parseFile, printable } from './text-file.ts';

const BOOKMARK_VERSION = 1;
export const RETRY_MS = 5000;

interface JournalOptions {
  readonly home: HomeFolder;
  readonly kind: BoardKind;
  readonly clock: Clock;
  say(message: Phrase): void;
}

/**
 * Saves one host's games in the home folder. A bookmark file names the current one, so that start-up
 * reads two files however many games there are.
 */
export class HomeJournal implements Journal {
  /** The game that was current when the host last stopped, finished or not. */
  readonly previous: TableState | undefined;
  readonly #home: HomeFolder;
  readonly #say: (message: Phrase) => void;
  readonly #games: SavedGames;
  readonly #claim: Claim;
  readonly #bookmark: string;
  readonly #retry: Alarm;
  #current: { readonly file: RecordFile; played: boolean } | undefined;
  /** The id in the bookmark file. */
  #marked: string | undefined;
  /** Earlier games, until the disk has them whole or, if nothing was played, they are removed. */
  readonly #earlier: { readonly file: RecordFile; played: boolean }[] = [];
  #failing = false;

  constructor({ home, kind, clock, say }: JournalOptions) {
    this.#home = home;
    this.#say = say;
    this.#games = new SavedGames(home);
    this.#retry = new Alarm(clock);
    this.#claim = home.claim(kind);
    this.#bookmark = `${BOOKMARK_FOLDER}/${this.#claim.name}.txt`;
    if (this.#claim.name !== kind) say(phrase('another-host'));
    this.previous = this.#load();
  }

  /** What this host's own files go by, among those of others on the same folder. */
  get host(): string {
    return this.#claim.name;
  }

  begin(state: TableState): void {
    if (this.#current) this.#earlier.push(this.#current);
    const text = formatRecord(recordOf(state));
    this.#current = {
      file: new RecordFile(this.#home, this.#games, this.#games.freeId(state.id), text),
      played: wasPlayed(state),
    };
    this.#save();
  }

  append(change: Change, state: TableState): void {
    if (!this.#current) return;
    this.#current.file.add(formatChange(change));
    this.#current.played = wasPlayed(state);
    this.#save();
  }

  close(): void {
    if (this.#failing) this.#save();
    this.#retry.clear();
    this.#claim.release();
  }

  #save(): void {
    try {
      if (this.#failing) this.#claim.renew();
      this.#catchUp();
      if (this.#failing) this.#say(phrase('saving-again'));
      this.#failing = false;
      this.#retry.clear();
    } catch (error) {
      if (!this.#failing) {
        const path = printable(this.#home.pathOf(''));
        this.#say(phrase('saving-fails', { path, why: reasonOf(error) }));
      }
      this.#failing = true;
      this.#retry.set(RETRY_MS, () => this.#save());
    }
  }

  #catchUp(): void {
    if (!this.#current) return;
    const { file } = this.#current;
    const { id } = file;
    file.save();
    if (file.id !== id) this.#say(phrase('game-file-changed', { id: file.id }));
    if (this.#marked !== file.id) {
      this.#home.replace(
        this.#bookmark,
        formatEntries({ version: BOOKMARK_VERSION, game: file.id }),
      );
      this.#marked = file.id;
    }
    for (const earlier of this.#earlier) {
      if (earlier.played) earlier.file.save();
      else earlier.file.discard();
    }
    this.#earlier.length = 0;
  }

  #load(): TableState | undefined {
    const id = this.#home.has(this.#bookmark)
      ? this.#read(this.#bookmark, parseBookmark)
      : undefined;
    if (!id) return undefined;
    return this.#read(gameFileOf(id), (written, bytes) => {
      const { text, state, torn } = parseRecord(written);
      if (torn) this.#say(phrase('last-save-torn'));
      this.#current = {
        file: new RecordFile(this.#home, this.#games, id, text, bytes),
        played: wasPlayed(state),
      };
      this.#marked = id;
      return state;
    });
  }

  #read<T>(name: string, parse: (text: string, bytes: Uint8Array) => T): T | undefined {
    try {
      return parseFile(this.#home, name, parse);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const aside = setAside(this.#home, name, error);
      this.#say(phrase('cannot-resume', { why: error.reason }));
      if (aside) this.#say(aside);
      return undefined;
    }
  }
}

function parseBookmark(text: string): string {
  const entries = entriesOf(text);
  checkVersion(entries, BOOKMARK_VERSION);
  const { game } = readEntries(entries, { version: parseVersion, game: parseGameId });
  if (game) return game;
  throw new InputError(phrase('bookmark-empty'));
}
