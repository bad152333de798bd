import { sameBytes, utf8Of } from '../base/bytes.ts';
import type { HomeFolder } from './home-folder.ts';
import type { SavedGames } from './saved-games.ts';
import { gameFileOf } from './saved-games.ts';

/** One game's record, and the file that is kept up with it. */
export class RecordFile {
  readonly #home: HomeFolder;
  readonly #games: SavedGames;
  #id: string;
  #text: string;
  /** What the file was found to hold, which may be torn or in another encoding. */
  readonly #found: Uint8Array | undefined;
  /** How much of the text the file holds for certain, with nothing after it. */
  #saved: { readonly characters: number; readonly bytes: number } | undefined;

  constructor(home: HomeFolder, games: SavedGames, id: string, text: string, found?: Uint8Array) {
    this.#home = home;
    this.#games = games;
    this.#id = id;
    this.#text = text;
    this.#found = found;
    if (found && sameBytes(found, utf8Of(text)))
      this.#saved = { characters: text.length, bytes: found.length };
  }

  get id(): string {
    return this.#id;
  }

  get #name(): string {
    return gameFileOf(this.#id);
  }

  add(line: string): void {
    this.#text += line;
  }

  /** Appends what is new, or writes the whole record if the file is not as it was left. May throw. */
  save(): void {
    const saved = this.#saved;
    if (saved?.characters === this.#text.length) return;
    this.#saved = undefined;
    if (!saved || !this.#home.append(this.#name, saved.bytes, this.#text.slice(saved.characters))) {
      if (this.#wasChangedByAnother()) this.#id = this.#games.freeId(this.#id);
      this.#home.replace(this.#name, this.#text);
    }
    this.#saved = { characters: this.#text.length, bytes: utf8Of(this.#text).length };
  }

  discard(): void {
    if (!this.#wasChangedByAnother()) this.#home.discard(this.#name);
  }

  #wasChangedByAnother(): boolean {
    if (!this.#games.has(this.#id)) return false;
    try {
      const bytes = this.#home.read(this.#name);
      if (this.#found && sameBytes(this.#found, bytes)) return false;
      return !sameBytes(bytes, utf8Of(this.#text).subarray(0, bytes.length));
    } catch {
      return true;
    }
  }
}
