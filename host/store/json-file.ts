import type * as z from 'zod/mini';
import { InputError, reasonOf } from '../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import { refuseNewer } from '../text/entries.ts';
import { mayBeIntact, moveToDamaged } from './damaged.ts';
import type { HomeFolder } from './home-folder.ts';
import { parseFile, saveFile } from './text-file.ts';

export interface JsonFormat<T> {
  /** The one that is written, and the newest that can be read. */
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
}

export interface FileParts {
  readonly home: HomeFolder;
  say(message: Phrase): void;
}

/** A file that only Sowlight writes, and only its owner reads. Trouble with it is said, and never thrown. */
export class JsonFile<T extends object> {
  readonly #name: string;
  readonly #format: JsonFormat<T>;
  readonly #parts: FileParts;
  /** The file would not open but may be intact, so nothing is saved over it. */
  #leftAlone = false;
  #failing = false;

  constructor(name: string, format: JsonFormat<T>, parts: FileParts) {
    this.#name = name;
    this.#format = format;
    this.#parts = parts;
  }

  load(): T | undefined {
    const { home, say } = this.#parts;
    if (!home.has(this.#name)) return undefined;
    try {
      return parseFile(home, this.#name, (text) => parseKeptJson(text, this.#format));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#leftAlone = mayBeIntact(error);
      say(paragraph(error.reason, moveToDamaged(home, this.#name, error)));
      return undefined;
    }
  }

  /** Says whether it is safe on the disk. */
  save(value: T): boolean {
    if (this.#leftAlone) return false;
    const { home, say } = this.#parts;
    const text = `${JSON.stringify({ version: this.#format.version, ...value })}\n`;
    try {
      saveFile(home, this.#name, text, { secret: true });
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) say(reasonOf(error));
      this.#failing = true;
    }
    return !this.#failing;
  }
}

const NOT_AS_WRITTEN = phrase('file-not-as-written');

/** Throws an `InputError`. The parsers' own messages are not passed on, since they may quote a secret. */
export function parseKeptJson<T>(
  text: string,
  { version, schema }: JsonFormat<T>,
  { notJson = NOT_AS_WRITTEN, misshapen = NOT_AS_WRITTEN } = {},
): T {
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError(notJson);
  }
  if (typeof json?.version === 'number') refuseNewer(json.version, version);
  const { data } = schema.safeParse(json);
  if (data) return data;
  throw new InputError(misshapen);
}
