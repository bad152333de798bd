import * as z from 'zod/mini';
import { Emitter } from '../../base/emitter.ts';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { type FileParts, JsonFile } from '../../store/json-file.ts';
import { type ListedResult, MAX_RESULTS, RESULT_SCHEMAS, type Report } from './result.ts';

/** No table can fill the list by itself. */
const MAX_PER_TABLE = MAX_RESULTS / 2;

type Arrival = Omit<ListedResult, 'number'>;
type TablesReport = Report & Pick<ListedResult, 'table'>;

interface Book {
  readonly results: readonly ListedResult[];
  /** Endings that were cleared away. Their games have been counted, however they end again. */
  readonly cleared: readonly string[];
  /** The last number that was given out. */
  readonly count: number;
}

const FORMAT = {
  version: 1,
  schema: z.object({
    results: z.array(z.object({ table: z.string(), number: z.int(), ...RESULT_SCHEMAS })),
    count: z.int(),
    cleared: z.array(z.string()),
  }),
};

/** A class's finished games, each once. */
export class ResultBook {
  readonly changes = new Emitter();
  readonly #file: JsonFile<Book>;
  #book: Book;
  #saved = true;

  constructor(parts: FileParts) {
    this.#file = new JsonFile<Book>('class/results.json', FORMAT, parts);
    this.#book = this.#file.load() ?? { results: [], cleared: [], count: 0 };
  }

  /** The oldest first. */
  get results(): readonly ListedResult[] {
    return this.#book.results;
  }

  /** Whether the disk has all that is listed. */
  get saved(): boolean {
    return this.#saved;
  }

  /** Whether some table's next result would have to wait. */
  get full(): boolean {
    return [...new Set(this.results.map(({ table }) => table))].some((table) =>
      this.#isFullFor(table),
    );
  }

  /** Says whether its table may forget it: not if the book is full, or cannot be saved. */
  note(result: Arrival): boolean {
    const { results, cleared } = this.#book;
    const known = this.#listed(result);
    if (cleared.some((key) => key.startsWith(`${result.table} ${result.game} `))) return true;
    if (known && known.revision >= result.revision) return this.#saveAgain();
    if (!known && this.#isFullFor(result.table)) return false;
    const others = results.filter((other) => other !== known);
    const count = this.#book.count + 1;
    const all = [...others, { ...result, number: count }].sort((a, b) => a.at - b.at);
    return this.#keep({ results: all, cleared, count });
  }

  /** Removes the result of a game whose ending was taken back. Says whether its table may forget that. */
  takeBack(report: TablesReport): boolean {
    const known = this.#listed(report);
    if (!known || known.revision >= report.revision) return this.#saveAgain();
    return this.#keep({ ...this.#book, results: this.results.filter((other) => other !== known) });
  }

  /**
   * Removes only those that the teacher has seen, since another game may just have ended. Throws a
   * `Failure` if that cannot be saved, since a restart would bring them back.
   */
  clear(upTo: number): void {
    const { results, cleared, count } = this.#book;
    const gone = results.filter(({ number }) => number <= upTo).map(keyOf);
    const book = {
      results: results.filter(({ number }) => number > upTo),
      count,
      cleared: [...cleared, ...gone].slice(-2 * MAX_RESULTS),
    };
    if (!this.#file.save(book)) throw new Failure(phrase('class-change-unsaved'));
    this.#show(book, true);
  }

  #listed({ table, game }: TablesReport): ListedResult | undefined {
    return this.results.find((result) => result.table === table && result.game === game);
  }

  #isFullFor(table: string): boolean {
    const own = this.results.filter((result) => result.table === table);
    return this.results.length >= MAX_RESULTS || own.length >= MAX_PER_TABLE;
  }

  #saveAgain(): boolean {
    if (!this.#saved && this.#file.save(this.#book)) this.#show(this.#book, true);
    return this.#saved;
  }

  #keep(book: Book): boolean {
    this.#show(book, this.#file.save(book));
    return this.#saved;
  }

  #show(book: Book, saved: boolean): void {
    this.#book = book;
    this.#saved = saved;
    this.changes.emit();
  }
}

function keyOf({ table, game, revision }: Arrival): string {
  return `${table} ${game} ${revision}`;
}
