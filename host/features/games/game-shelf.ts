import { Failure } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { Signal } from '../../base/signal.ts';
import type { GameList, OpenedGame, SavedGame } from '../../rpc/messages.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { parseOgn } from '../../table/ogn/read.ts';
import { fitsOgn } from '../../table/ogn/variant.ts';
import { formatOgn } from '../../table/ogn/write.ts';
import { formatShortestRecord, type ParsedRecord, parseRecord } from '../../table/record.ts';
import { snapshotOf } from '../../table/snapshot.ts';
import type { Table, TableState } from '../../table/table.ts';
import type { GameFinder, GameQuery } from './game-finder.ts';
import { type Imported, importOgn, importRecord } from './game-import.ts';

/** The saved games, as the pages list, open, import and delete them. */
export class GameShelf {
  /** A game was imported or deleted. */
  readonly changes = new Signal();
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

  importOgn(text: string): Imported & { notice: Phrase | undefined } {
    const file = parseOgn(text);
    const imported = importOgn(this.#games, file, this.#table);
    this.changes.emit();
    const { position, plies } = file.state.game;
    const isCut = imported.outcome === 'new' && position.toMove;
    const unfinished = isCut ? phrase('imported-unfinished', { ply: plies.length }) : undefined;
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
