import type { Cancel, Clock } from '../base/clock.ts';
import type { Source } from '../base/emitter.ts';
import { Failure, InputError } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import { moveToDamaged } from '../store/damaged.ts';
import type { Claim, HomeFolder } from '../store/home-folder.ts';
import { BOOKMARK_FOLDER, gameFileOf, SavedGames } from '../store/saved-games.ts';
import { Saver } from '../store/saver.ts';
import type { Saving } from '../store/saving.ts';
import type { HostKind } from '../store/settings-keys.ts';
import { parseFile, printable } from '../store/text-file.ts';
import { applyChange } from '../table/changes.ts';
import type { Journal } from '../table/local-table.ts';
import { type ParsedRecord, parseGameId, parseRecord, wasPlayed } from '../table/record.ts';
import type { Change, TableState } from '../table/table.ts';
import {
  checkVersion,
  entriesOf,
  formatEntries,
  parseVersion,
  readEntries,
} from '../text/entries.ts';
import { RecordFile } from './record-file.ts';

const BOOKMARK_VERSION = 1;
/** What the name of a second copy adds to its id. */
const COPY_NUMBER = /-\d{1,3}$/;

interface JournalOptions {
  readonly home: HomeFolder;
  readonly kind: HostKind;
  readonly clock: Clock;
  /** Present if writes to `home` reach the disk only later, as in a browser. */
  readonly storage?: Saving;
  say(message: Phrase): void;
}

/**
 * Saves one host's games in the home folder. A bookmark file names the current one, so that start-up
 * reads two files however many games there are.
 */
export class HomeJournal implements Journal, Saving {
  /** The game that was current when the host last stopped, finished or not. */
  readonly previous: TableState | undefined;
  readonly progress: Source<void>;
  readonly #home: HomeFolder;
  readonly #storage: Saving | undefined;
  readonly #stopFollowing: Cancel | undefined;
  readonly #say: (message: Phrase) => void;
  readonly #games: SavedGames;
  readonly #claim: Claim;
  readonly #bookmark: string;
  readonly #saver: Saver;
  #current: RecordFile | undefined;
  /** The id in the bookmark file. */
  #marked: string | undefined;
  /** Earlier games, until the disk has them whole or, if nothing was played, they are removed. */
  readonly #earlier: RecordFile[] = [];

  constructor({ home, kind, clock, storage, say }: JournalOptions) {
    this.#home = home;
    this.#storage = storage;
    this.#say = say;
    this.#games = new SavedGames(home);
    this.#saver = new Saver({
      clock,
      write: () => this.#writeAll(),
      onFailure: (why) => say(phrase('saving-fails', { path: this.#path, why })),
      onRecovery: () => say(phrase('saving-again')),
    });
    this.progress = this.#saver.tries;
    this.#stopFollowing = storage?.progress.subscribe(() => this.#saver.tries.emit());
    this.#claim = home.claim(kind);
    this.#bookmark = `${BOOKMARK_FOLDER}/${this.#claim.name}.txt`;
    if (this.#claim.name !== kind) say(phrase('another-host'));
    this.previous = this.#load();
  }

  /** The name in this host's own files, which no other running host on the folder has. */
  get host(): string {
    return this.#claim.name;
  }

  get savedAs(): string | undefined {
    return this.#current?.id;
  }

  get status(): Saving['status'] {
    return this.#saver.problem ? 'failing' : (this.#storage?.status ?? 'saved');
  }

  begin(state: TableState): void {
    this.#makeCurrent(new RecordFile(this.#home, this.#games, state));
  }

  append(change: Change, state: TableState): void {
    this.#current?.add(change, state);
    this.#saver.save();
  }

  rename(state: TableState): void {
    this.#current?.rename(state);
    this.#saver.save();
  }

  reopen(id: string): TableState | undefined {
    const file = this.#open(id);
    if (file) this.#makeCurrent(file);
    return file?.state;
  }

  /** The games whose ids `match`, the current one first, whether or not the disk has them yet. */
  *records(match: (id: string) => boolean): Generator<{ id: string; record: ParsedRecord }> {
    const open = [...(this.#current ? [this.#current] : []), ...this.#earlier];
    for (const file of open) if (match(file.state.id)) yield { id: file.id, record: file.record };
    for (const id of this.#games.ids()) {
      if (open.some((file) => file.id === id)) continue;
      if (!match(id) && !match(id.replace(COPY_NUMBER, ''))) continue;
      const file = this.#games.file(id);
      if (file && 'record' in file) yield file;
    }
  }

  /**
   * Adds changes that were made elsewhere to a saved game, or to the opening of a new one, which
   * may become the `current` one. Gives the name that it is kept under, unless it cannot be read.
   */
  extend(
    from: string | TableState,
    changes: readonly Change[],
    current: boolean,
  ): string | undefined {
    const file =
      typeof from === 'string' ? this.#open(from) : new RecordFile(this.#home, this.#games, from);
    if (!file) return undefined;
    // The bookmark goes first: after a crash with only the changes saved, the game would not become current.
    if (current) this.#makeCurrent(file);
    else this.#earlier.push(file);
    for (const change of changes) file.add(change, applyChange(file.state, change).state);
    this.#saver.save();
    return file.id;
  }

  /** Throws a `Failure` if there are moves that even a last try could not save. */
  close(): void {
    this.#saver.stop();
    this.#stopFollowing?.();
    this.#claim.release();
    const isLost = (file?: RecordFile): boolean =>
      Boolean(file && wasPlayed(file.state) && !file.isSaved);
    const why = this.#saver.problem;
    if (why && [this.#current, ...this.#earlier].some(isLost))
      throw new Failure(phrase('moves-not-saved', { path: this.#path, why }));
  }

  get #path(): string {
    return printable(this.#home.pathOf(''));
  }

  #makeCurrent(file: RecordFile): void {
    // A game that is saved must not count as played again, later than another host's.
    const last = this.#current;
    if (last && last !== file && (this.#saver.problem || !wasPlayed(last.state)))
      this.#earlier.push(last);
    if (this.#earlier.includes(file)) this.#earlier.splice(this.#earlier.indexOf(file), 1);
    this.#current = file;
    this.#saver.save();
  }

  /** Prefers a game in memory, since the disk may not have all of it yet. */
  #open(id: string): RecordFile | undefined {
    const known = [this.#current, ...this.#earlier].find((file) => file?.id === id);
    if (known || !this.#games.has(id)) return known;
    try {
      return parseFile(this.#home, gameFileOf(id), (written, bytes) => {
        const { text, state } = parseRecord(written);
        return new RecordFile(this.#home, this.#games, state, { id, text, bytes });
      });
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  /** Writes the moves, then the bookmark, and then the list of games last played. */
  #writeAll(): void {
    if (this.#saver.problem) this.#claim.renew();
    const current = this.#current;
    if (!current) return;
    this.#write(current);
    const { replaced } = current.state;
    if (this.#marked !== current.id) {
      this.#home.replace(
        this.#bookmark,
        formatEntries({
          version: BOOKMARK_VERSION,
          game: current.id,
          ...(replaced && { replaced }),
        }),
      );
      this.#marked = current.id;
    }
    for (const file of this.#earlier) {
      if (wasPlayed(file.state)) this.#write(file);
      else file.discard();
    }
    for (const { id, state } of [...this.#earlier, current]) {
      if (wasPlayed(state)) this.#games.notePlayed(id, state);
    }
    this.#earlier.length = 0;
  }

  #write(file: RecordFile): void {
    const { id } = file;
    file.save();
    if (file.id !== id) this.#say(phrase('game-file-changed', { id: file.id }));
  }

  #load(): TableState | undefined {
    const bookmark = this.#home.has(this.#bookmark)
      ? this.#read(this.#bookmark, parseBookmark)
      : undefined;
    if (!bookmark) return undefined;
    const { game: id, ...before } = bookmark;
    return this.#read(gameFileOf(id), (written, bytes) => {
      const { text, loss, ...record } = parseRecord(written);
      const state = { ...record.state, ...before };
      if (loss) this.#say(phrase('last-save-torn'));
      this.#current = new RecordFile(this.#home, this.#games, state, { id, text, bytes });
      this.#marked = id;
      return state;
    });
  }

  #read<T>(name: string, parse: (text: string, bytes: Uint8Array) => T): T | undefined {
    try {
      return parseFile(this.#home, name, parse);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const aside = moveToDamaged(this.#home, name, error);
      this.#say(phrase('cannot-resume', { why: error.reason }));
      if (aside) this.#say(aside);
      return undefined;
    }
  }
}

function parseBookmark(text: string): { game: string; replaced?: string } {
  const entries = entriesOf(text);
  checkVersion(entries, BOOKMARK_VERSION);
  const { game, replaced } = readEntries(entries, {
    version: parseVersion,
    game: parseGameId,
    replaced: parseGameId,
  });
  if (game) return { game, ...(replaced && { replaced }) };
  throw new InputError(phrase('bookmark-empty'));
}
