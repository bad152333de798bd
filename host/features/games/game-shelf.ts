import { Emitter } from '../../base/emitter.ts';
import { Failure, reasonOf } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { type Action, actionOf, type Position, type Rules } from '../../engine/index.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import { parseOgn } from '../../table/ogn/read.ts';
import { fitsOgn } from '../../table/ogn/variant.ts';
import { formatOgn } from '../../table/ogn/write.ts';
import { formatShortestRecord, type ParsedRecord, parseRecord } from '../../table/record.ts';
import type { Seats, Table, TableState } from '../../table/table.ts';
import { GameFinder, type GameQuery } from './game-finder.ts';
import { type Imported, importNewRecords, importOgn, importRecord } from './game-import.ts';
import { type GameEntry, type GameSummary, summaryOf } from './game-summary.ts';
import { unfinishedNotice } from './import-notice.ts';
import { Kindred } from './kindred.ts';
import type { Pacing } from './pacing.ts';

export type ListedGame = GameEntry & {
  /** ISO 8601, if the id tells. */
  readonly started: string | null;
  /** It is being played, or would be resumed, and cannot be deleted. */
  readonly current: boolean;
};

export interface OpenedGame extends GameSummary {
  readonly ruleSet: Rules;
  readonly start: Position;
  readonly moves: readonly Action[];
  /** Who sat where before any swap. */
  readonly startSeats: Seats;
  /** The texts to export. Only Oware has an `ogn`. */
  readonly record: string;
  readonly ogn?: string;
}

export interface GameList {
  readonly games: readonly ListedGame[];
  /** There are older ones too. */
  readonly more: boolean;
}

export interface GameText {
  readonly text: string;
  /** Otherwise it is a record. */
  readonly ogn?: boolean;
}

/** `notice` says what an .ogn file lacks or wrongly claims. */
type ImportedFile = Imported & { readonly notice?: Phrase };

/** After a `refusal`, nothing has changed. */
export type ImportReply = ImportedFile | { readonly refusal: Phrase };

/** The saved games, as the pages list, open, import and delete them. */
export class GameShelf {
  /** Games were imported or deleted. */
  readonly changes = new Emitter();
  readonly #games: SavedGames;
  readonly #finder: GameFinder;
  readonly #table: Table;
  readonly #pacing: Pacing;

  constructor(games: SavedGames, table: Table, pacing: Pacing) {
    this.#games = games;
    this.#finder = new GameFinder(games, pacing);
    this.#pacing = pacing;
    this.#table = table;
  }

  async list(query: GameQuery): Promise<GameList> {
    const { entries, more } = await this.#finder.find(query);
    const current = this.#currentIds();
    const games = entries.map((entry) => {
      const { id } = entry;
      const isInPlay = 'players' in entry && id === this.#table.savedAs;
      return {
        ...(isInPlay ? summaryOf(id, this.#record(id)) : entry),
        started: this.#games.startedAt(id)?.toISOString() ?? null,
        current: current.includes(id),
      };
    });
    return { games, more };
  }

  open(id: string): OpenedGame {
    const record = this.#record(id);
    const { text, state } = record;
    return {
      ...summaryOf(id, record),
      ruleSet: state.game.rules,
      start: state.game.start,
      moves: state.game.plies.map(actionOf),
      startSeats: state.startSeats,
      record: text,
      ogn: fitsOgn(state.game) ? formatOgn(state) : undefined,
    };
  }

  state(id: string): TableState {
    return { ...this.#record(id).state, id };
  }

  /** Each game is saved whole or not at all, and one that is refused stops no other. */
  async import(files: readonly GameText[]): Promise<ImportReply[]> {
    const replies: ImportReply[] = [];
    const giveWay = this.#pacing();
    const records = files.flatMap(({ text, ogn }) => (ogn ? [] : text));
    const added = await importNewRecords(this.#games, records, giveWay);
    const kindred = new Kindred(this.#games);
    for (const file of files) {
      await giveWay();
      const game = added.get(file.text);
      // A second file with the same text is then known.
      added.delete(file.text);
      try {
        const reply: Imported = game ? { game, outcome: 'new' } : this.#importOne(file, kindred);
        kindred.saw(reply.game);
        replies.push(reply);
      } catch (error) {
        replies.push({ refusal: reasonOf(error) });
      }
    }
    this.changes.emit();
    return replies;
  }

  delete(id: string): void {
    if (this.#currentIds().includes(id)) throw new Failure(phrase('current-game-stays'));
    this.#games.delete(id);
    this.changes.emit();
  }

  #importOne({ text, ogn }: GameText, kindred: Kindred): ImportedFile {
    if (!ogn) return importRecord(this.#games, text, this.#table);
    const file = parseOgn(text);
    const imported = importOgn(this.#games, file, kindred, this.#table);
    const unfinished = unfinishedNotice(imported.outcome, file.state.game);
    return { ...imported, notice: file.notice ?? unfinished };
  }

  /** The table's own is named too, since a full disk may have left its bookmark behind. */
  #currentIds(): string[] {
    const [{ id }, marked] = [this.#table.state, this.#games.currentIds()];
    const goesOnInCopy = marked.some((other) => other.startsWith(`${id}-`));
    return goesOnInCopy ? marked : [id, ...marked];
  }

  /** While saving fails, the game in play is ahead of its file. */
  #record(id: string): ParsedRecord {
    const record = this.#games.record(id);
    const { savedAs, state } = this.#table;
    const isBehind = id === savedAs && record.state.revision < state.revision;
    return isBehind ? parseRecord(formatShortestRecord(state)) : record;
  }
}
