import { InputError } from '../base/errors.ts';
import { parseGameId } from '../table/record.ts';
import { checkVersion, entriesOf, formatEntry, hasKey, readValue } from '../text/entries.ts';
import { mayBeIntact } from './damaged.ts';
import type { HomeFolder } from './home-folder.ts';
import { parseFile } from './text-file.ts';

const VERSION = 1;

/** Games in an order that owes nothing to a clock: a file with one id a line, the newest first. */
export class IdList {
  readonly #home: HomeFolder;
  readonly #name: string;

  constructor(home: HomeFolder, name: string) {
    this.#home = home;
    this.#name = name;
  }

  /** It is empty if the file will not open. */
  read(): string[] {
    return this.#load() ?? [];
  }

  /** Writes only if `edit` changes something, and never over a file that may be intact. Fails as a write does. */
  update(edit: (ids: string[]) => string[]): void {
    const before = this.#load();
    if (!before) return;
    const after = edit(before);
    if (after.join() === before.join()) return;
    const lines = [formatEntry('version', VERSION), ...after.map((id) => formatEntry('game', id))];
    this.#home.replace(this.#name, `${lines.join('\n')}\n`);
  }

  #load(): string[] | undefined {
    if (!this.#home.has(this.#name)) return [];
    try {
      return parseFile(this.#home, this.#name, (text) => {
        const entries = entriesOf(text);
        checkVersion(entries, VERSION);
        return entries
          .filter((entry) => hasKey(entry, 'game'))
          .map((entry) => readValue(entry, parseGameId));
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return mayBeIntact(error) ? undefined : [];
    }
  }
}
