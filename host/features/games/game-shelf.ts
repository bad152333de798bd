import { Emitter } from '../../base/emitter.ts';
import { Failure } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { parseOgn } from '../../table/ogn/read.ts';
import { fitsOgn } from '../../table/ogn/variant.ts';
import { formatOgn } from '../../table/ogn/write.ts';
import { formatShortestRecord, type ParsedRecord, parseRecord } from '../../table/record.ts';
import { type Snapshot, snapshotOf } from '../../table/snapshot.ts';
import type { Seats, Table, TableState } from '../../table/table.ts';
import type { GameFinder, GameQuery } from './game-finder.ts';
import { type Imported, importOgn, importRecord } from './game-import.ts';
import { unfinishedNotice } from './import-notice.ts';

export interface SavedGame {
  readonly id: string;
  /** ISO 8601, if the id tells. */
  readonly started: string | null;
  readonly state: Snapshot;
  /** Who sat where before any swap. */
  readonly startSeats: Seats;
  /** What is missing from a file whose end is torn. */
  readonly loss?: Phrase;
}

interface UnopenedGame extends Pick<SavedGame, 'id' | 'started'> {
  readonly problem: Phrase;
  /** Otherwise the file may be sound, though this host cannot read it. */
  readonly damaged: boolean;
}

/** A `current` one is being played, or would be resumed, and cannot be deleted. */
export type ListedGame = (SavedGame | UnopenedGame) & { readonly current: boolean };

/** With the texts to export. Only Oware has an `ogn`. */
export interface OpenedGame extends SavedGame {
  readonly record: string;
  readonly ogn?: string;
}

export interface GameList {
  readonly games: readonly ListedGame[];
  /** There are older ones too. */
  readonly more: boolean;
}

/** The saved games, as the pages list, open, import and delete them. */
export class GameShelf {
  /** A game was imported or deleted. */
  readonly changes = new Emitter();
  readonly #games: SavedGames;
  readonly #finder: GameFinder;
  readonly #table: Table;

  constructor(games: SavedGames, finder: GameFinder, table: Table) {
    this.#games = games;
    this.#finder = finder;
    this.#table = table;
  }

  async list(query: GameQuery, signal: AbortSignal): Promise<GameList> {
    const { files, more } = await this.#finder.find(query, signal);
    const current = this.#currentIds();
    const games = files.map((file) => ({
      ...('record' in file
        ? this.#describe(file.id, this.#upToDate(file.id, file.record))
        : { ...file, started: this.#started(file.id) }),
      current: current.includes(file.id),
    }));
    return { games, more };
  }

  open(id: string): OpenedGame {
    const record = this.#upToDate(id, this.#games.record(id));
    const { text, state } = record;
    const ogn = fitsOgn(state.game) ? formatOgn(state) : undefined;
    return { ...this.#describe(id, record), record: text, ogn };
  }

  state(id: string): TableState {
    return { ...this.#upToDate(id, this.#games.record(id)).state, id };
  }

  import(record: string): Imported {
    const imported = importRecord(this.#games, record, this.#table);
    this.changes.emit();
    return imported;
  }

  /** `notice` says what the file lacks or wrongly claims. */
  importOgn(text: string): Imported & { notice: Phrase | undefined } {
    const file = parseOgn(text);
    const imported = importOgn(this.#games, file, this.#table);
    this.changes.emit();
    const unfinished = unfinishedNotice(imported.outcome, file.state.game);
    return { ...imported, notice: file.notice ?? unfinished };
  }

  delete(id: string): void {
    if (this.#currentIds().includes(id)) throw new Failure(phrase('current-game-stays'));
    this.#games.delete(id);
    this.changes.emit();
  }

  /** The table's own is named too, since a full disk may have left its bookmark behind. */
  #currentIds(): string[] {
    const [{ id }, marked] = [this.#table.state, this.#games.currentIds()];
    const goesOnInCopy = marked.some((other) => other.startsWith(`${id}-`));
    return goesOnInCopy ? marked : [id, ...marked];
  }

  /** While saving fails, the game in play is ahead of its file. */
  #upToDate(id: string, record: ParsedRecord): ParsedRecord {
    const { savedAs, state } = this.#table;
    const isBehind = id === savedAs && record.state.revision < state.revision;
    return isBehind ? parseRecord(formatShortestRecord(state)) : record;
  }

  #describe(id: string, { state, loss }: ParsedRecord): SavedGame {
    const { startSeats } = state;
    return { id, started: this.#started(id), state: snapshotOf(state, 'none'), startSeats, loss };
  }

  #started(id: string): string | null {
    return this.#games.startedAt(id)?.toISOString() ?? null;
  }
}
