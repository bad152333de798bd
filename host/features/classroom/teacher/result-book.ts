import * as z from 'zod/mini';
import { Emitter } from '../../../base/emitter.ts';
import { Failure } from '../../../base/errors.ts';
import { phrase } from '../../../base/phrase.ts';
import { type FileParts, JsonFile } from '../../../store/json-file.ts';
import type { Report } from '../result.ts';
import { type ListedResult, listedResultSchema, resultIdOf } from './listed-result.ts';

/** Each is a file, which even the longest names do not take past the most that a file may hold. */
const PAGES = 10;
const PAGE_SIZE = 500;
export const MAX_RESULTS = PAGES * PAGE_SIZE;
/** No table can fill the list by itself. */
export const MAX_PER_TABLE = 1000;
const MAX_REMOVED = 2000;

type TablesReport = Report & Pick<ListedResult, 'table'>;

interface Page {
  readonly results: readonly ListedResult[];
  /** Each starts with the id of a result that was removed. Its game has been counted, however it ends again. */
  readonly cleared: readonly string[];
}

const FORMAT = {
  version: 2,
  schema: z.object({ results: z.array(listedResultSchema), cleared: z.array(z.string()) }),
};

interface PageFile {
  readonly file: JsonFile<Page>;
  page: Page;
  saved: boolean;
}

/** A class's finished games, each once. */
export class ResultBook {
  readonly changes = new Emitter();
  readonly #pages: readonly PageFile[];
  #results: readonly ListedResult[] = [];

  /** Its files' names begin with `stem`. */
  constructor(stem: string, parts: FileParts) {
    this.#pages = Array.from({ length: PAGES }, (_, index) => {
      const name = `${stem}results${index ? `-${index + 1}` : ''}.json`;
      const file = new JsonFile<Page>(name, FORMAT, parts);
      return { file, page: file.load() ?? { results: [], cleared: [] }, saved: true };
    });
    this.#changed();
  }

  /** The oldest first. */
  get results(): readonly ListedResult[] {
    return this.#results;
  }

  /** Whether the disk has all that is listed. */
  get saved(): boolean {
    return this.#pages.every(({ saved }) => saved);
  }

  /** Whether some table's next result would have to wait. */
  get full(): boolean {
    return [...new Set(this.results.map(({ table }) => table))].some((table) =>
      this.#isFullFor(table),
    );
  }

  find(id: string): ListedResult | undefined {
    return this.results.find((result) => resultIdOf(result) === id);
  }

  /** Takes a table's result. Says whether the table may forget it: not if the book is full, or cannot be saved. */
  note(result: ListedResult): boolean {
    const id = resultIdOf(result);
    const known = this.find(id);
    const removed = this.#pages.some(({ page }) =>
      page.cleared.some((entry) => `${entry} `.startsWith(`${id} `)),
    );
    if (removed || (known && !outdates(result, known))) return this.saveAgain();
    if (!known && this.#isFullFor(result.table)) return false;
    const at = known?.revision === result.revision ? known.at : result.at;
    return this.#keep(id, (page) => withResult(page, id, { ...result, at }));
  }

  /** Removes the result of a game whose ending was taken back. Says whether its table may forget that. */
  takeBack(report: TablesReport): boolean {
    const id = resultIdOf(report);
    const known = this.find(id);
    if (!known || !outdates(report, known)) return this.saveAgain();
    return this.#keep(id, (page) => withResult(page, id));
  }

  /** Says whether all is saved now. */
  saveAgain(): boolean {
    if (this.saved) return true;
    for (const each of this.#pages) each.saved ||= each.file.save(each.page);
    if (this.saved) this.#changed();
    return this.saved;
  }

  /** Adds or replaces one. This and the teacher's other changes throw a `Failure` unless they are saved. */
  put(result: ListedResult): void {
    const id = resultIdOf(result);
    if (!this.find(id) && this.#isFullFor('')) throw new Failure(phrase('results-full'));
    const holder = this.#pageFor(id);
    this.#write(holder, withResult(holder.page, id, result));
  }

  remove(id: string): void {
    if (!this.find(id)) return;
    const holder = this.#pageFor(id);
    const cleared = [...holder.page.cleared, id].slice(-MAX_REMOVED);
    this.#write(holder, { ...withResult(holder.page, id), cleared });
  }

  /** `change` gives back the same result to leave it alone. */
  rewrite(change: (result: ListedResult) => ListedResult): void {
    for (const holder of this.#pages) {
      const { page } = holder;
      const results = page.results.map(change);
      if (results.some((result, index) => result !== page.results[index]))
        this.#write(holder, { ...page, results });
    }
  }

  /** The page that has that result, or else room for it. */
  #pageFor(id: string): PageFile {
    const holder =
      this.#pages.find(({ page }) => page.results.some((result) => resultIdOf(result) === id)) ??
      this.#pages.find(({ page }) => page.results.length < PAGE_SIZE);
    if (!holder) throw new Failure(phrase('results-full'));
    return holder;
  }

  #isFullFor(table: string): boolean {
    const own = table ? this.results.filter((result) => result.table === table) : [];
    return this.results.length >= MAX_RESULTS || own.length >= MAX_PER_TABLE;
  }

  /** What a table says is shown even if it cannot be saved, since the table will say it again. */
  #keep(id: string, change: (page: Page) => Page): boolean {
    const holder = this.#pageFor(id);
    holder.page = change(holder.page);
    holder.saved = holder.file.save(holder.page);
    this.#changed();
    return holder.saved;
  }

  #write(holder: PageFile, page: Page): void {
    if (!holder.file.save(page)) throw new Failure(phrase('class-change-unsaved'));
    Object.assign(holder, { page, saved: true });
    this.#changed();
  }

  #changed(): void {
    this.#results = this.#pages.flatMap(({ page }) => page.results).sort((a, b) => a.at - b.at);
    this.changes.emit();
  }
}

function withResult(page: Page, id: string, result?: ListedResult): Page {
  const others = page.results.filter((other) => resultIdOf(other) !== id);
  return { ...page, results: result ? [...others, result] : others };
}

function outdates(report: Report, known: ListedResult): boolean {
  const lead = report.revision - known.revision || (report.edition ?? 0) - (known.edition ?? 0);
  return !known.byTeacher && lead > 0;
}
