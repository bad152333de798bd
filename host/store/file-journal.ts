import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Alarm, type Clock } from '../base/clock.ts';
import { InputError } from '../base/errors.ts';
import type { Change } from '../table/changes.ts';
import type { Journal } from '../table/local-table.ts';
import {
  formatChange,
  formatRecord,
  parseGameId,
  parseRecord,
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
import { explain } from '../words/english.ts';
import { type Claim, claim } from './claim.ts';
import { setAside } from './damaged.ts';
import { replaceFile } from './durable.ts';
import { RecordFile } from './record-file.ts';
import { SavedGames } from './saved-games.ts';
import type { BoardKind } from './settings-keys.ts';
import { diskProblem, parseFile, printable } from './text-file.ts';

const BOOKMARK_VERSION = 1;
export const RETRY_MS = 5000;

export interface JournalOptions {
  readonly home: string;
  readonly kind: BoardKind;
  readonly clock: Clock;
  say(message: string): void;
}

/**
 * Saves one host's games in the archive. A bookmark file names the current one, so that start-up
 * reads two files however many games there are.
 */
export class FileJournal implements Journal {
  /** The game that was current when the host last stopped, finished or not. */
  readonly previous: TableState | undefined;
  readonly #home: string;
  readonly #say: (message: string) => void;
  readonly #archive: SavedGames;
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
    this.#archive = new SavedGames(home);
    this.#retry = new Alarm(clock);
    this.#claim = claim(join(home, 'hosts'), kind);
    this.#bookmark = join(home, 'current', `${this.#claim.name}.txt`);
    if (this.#claim.name !== kind) {
      say(
        'Another Sowlight is running on this folder, so this one plays and saves a separate game.',
      );
    }
    this.previous = this.#load();
  }

  begin(state: TableState): void {
    if (this.#current) this.#earlier.push(this.#current);
    const text = formatRecord({ opening: state, changes: [] });
    this.#current = {
      file: new RecordFile(this.#archive, this.#archive.freeId(state.id), text),
      played: false,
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
      if (this.#failing) this.#say('Saving works again, and every move is saved.');
      this.#failing = false;
      this.#retry.clear();
    } catch (error) {
      if (!this.#failing) {
        this.#say(
          `Warning: cannot save the game in ${printable(this.#home)}: ${diskProblem(error)}. Play goes on, and is saved once that is mended.`,
        );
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
    if (file.id !== id)
      this.#say(`Another program changed this game's file, so it is now saved as ${file.id}.`);
    if (this.#marked !== file.id) {
      replaceFile(this.#bookmark, formatEntries({ version: BOOKMARK_VERSION, game: file.id }));
      this.#marked = file.id;
    }
    for (const earlier of this.#earlier) {
      if (earlier.played) earlier.file.save();
      else earlier.file.discard();
    }
    this.#earlier.length = 0;
  }

  #load(): TableState | undefined {
    const id = existsSync(this.#bookmark) ? this.#read(this.#bookmark, parseBookmark) : undefined;
    if (!id) return undefined;
    return this.#read(this.#archive.pathOf(id), (written, bytes) => {
      const { text, state, torn } = parseRecord(written);
      if (torn) this.#say('The last save was cut short, so the last move may be missing.');
      this.#current = {
        file: new RecordFile(this.#archive, id, text, bytes),
        played: wasPlayed(state),
      };
      this.#marked = id;
      return state;
    });
  }

  #read<T>(path: string, parse: (text: string, bytes: Buffer) => T): T | undefined {
    try {
      return parseFile(path, parse);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const aside = setAside(this.#home, path, error);
      this.#say(`The last game cannot be resumed. ${explain(error)}`);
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
  throw new InputError('It names no game.');
}
