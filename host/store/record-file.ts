import { appendAt, discard, replaceFile } from './durable.ts';
import type { SavedGames } from './saved-games.ts';
import { readBytes } from './text-file.ts';

/** One game's record, and the file that is kept up with it. */
export class RecordFile {
  readonly #archive: SavedGames;
  #id: string;
  #text: string;
  /** What the file was found to hold, which may be torn or in another encoding. */
  readonly #found: Buffer | undefined;
  /** How much of the text the file holds for certain, with nothing after it. */
  #saved: { readonly characters: number; readonly bytes: number } | undefined;

  constructor(archive: SavedGames, id: string, text: string, found?: Buffer) {
    this.#archive = archive;
    this.#id = id;
    this.#text = text;
    this.#found = found;
    if (found?.equals(Buffer.from(text)))
      this.#saved = { characters: text.length, bytes: found.length };
  }

  get id(): string {
    return this.#id;
  }

  get path(): string {
    return this.#archive.pathOf(this.#id);
  }

  add(line: string): void {
    this.#text += line;
  }

  /** Appends what is new, or writes the whole record if the file is not as it was left. May throw. */
  save(): void {
    const saved = this.#saved;
    if (saved?.characters === this.#text.length) return;
    this.#saved = undefined;
    if (!saved || !appendAt(this.path, saved.bytes, this.#text.slice(saved.characters))) {
      if (this.#wasChangedByAnother()) this.#id = this.#archive.freeId(this.#id);
      replaceFile(this.path, this.#text);
    }
    this.#saved = { characters: this.#text.length, bytes: Buffer.byteLength(this.#text) };
  }

  discard(): void {
    if (!this.#wasChangedByAnother()) discard(this.path);
  }

  #wasChangedByAnother(): boolean {
    if (!this.#archive.has(this.#id)) return false;
    try {
      const bytes = readBytes(this.path);
      return (
        !this.#found?.equals(bytes) &&
        !bytes.equals(Buffer.from(this.#text).subarray(0, bytes.length))
      );
    } catch {
      return true;
    }
  }
}
