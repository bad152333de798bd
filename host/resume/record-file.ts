import { utf8ToBytes } from '@noble/hashes/utils.js';
import { sameItems } from '../base/lists.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { gameFileOf, type SavedGames } from '../store/saved-games.ts';
import type { ParsedRecord } from '../table/record.ts';
import {
  formatChange,
  formatRecord,
  formatShortestRecord,
  parseRecord,
  recordOf,
  reseatedRecord,
} from '../table/record.ts';
import type { Change, TableState } from '../table/table.ts';

/**
 * In characters. Only thousands of takebacks make a record this long. The app imports 50 KB, and
 * no reader takes over 1 MB.
 */
const SHORTEN_OVER = 40_000;
const MOVE_LENGTH = formatChange({ type: 'play', action: 1 }).length;

/** Keeps one game's file up to date with its record. */
export class RecordFile {
  readonly #home: HomeFolder;
  readonly #games: SavedGames;
  #id: string;
  #state: TableState;
  #text: string;
  /** What the file was last known to hold, which may be torn or in UTF-16. */
  #known: Uint8Array | undefined;
  /** What a write that failed was to leave in it. Any part of that may have arrived. */
  #attempted: Uint8Array | undefined;
  /** The text that the file holds for certain, with nothing after it. */
  #saved: string | undefined;

  /** `found` is the file of a game that is resumed. */
  constructor(
    home: HomeFolder,
    games: SavedGames,
    state: TableState,
    found?: { readonly id: string; readonly text: string; readonly bytes: Uint8Array },
  ) {
    this.#home = home;
    this.#games = games;
    this.#state = state;
    this.#id = found?.id ?? games.freeId(state.id);
    this.#text = found?.text ?? firstText(state);
    this.#known = found?.bytes;
    if (found && sameItems(found.bytes, utf8ToBytes(found.text))) this.#saved = found.text;
  }

  /** The file's name. It is the game's id, until another program changes that file. */
  get id(): string {
    return this.#id;
  }

  get state(): TableState {
    return this.#state;
  }

  /** As it is now, whether or not the file has it all. */
  get record(): ParsedRecord {
    return parseRecord(this.#text);
  }

  get isSaved(): boolean {
    return this.#saved === this.#text;
  }

  add(change: Change, state: TableState): void {
    this.#state = state;
    this.#text += formatChange(change);
    // A game that really is this long is not rewritten at every move, nor is that tried.
    const moves = state.game.plies.length + state.game.undone.length;
    if (this.#text.length <= Math.max(SHORTEN_OVER, 2 * moves * MOVE_LENGTH)) return;
    const shortest = formatShortestRecord(state);
    if (shortest.length < this.#text.length / 2) this.#text = shortest;
  }

  rename(state: TableState): void {
    this.#state = state;
    this.#text = reseatedRecord(this.#text, state);
  }

  /** Appends what is new if it can. A file that another program has changed is left for a copy. May throw. */
  save(): void {
    if (this.isSaved) return;
    const [text, saved] = [this.#text, this.#saved];
    const bytes = utf8ToBytes(text);
    let isOurs = this.#isOurs();
    this.#saved = undefined;
    if (isOurs) this.#attempted = bytes;
    // On a long game, `startsWith` takes as long as all the rest of a move.
    if (isOurs && saved && this.#known && text.slice(0, saved.length) === saved) {
      if (this.#home.append(gameFileOf(this.#id), this.#known.length, text.slice(saved.length))) {
        this.#wrote(bytes);
        return;
      }
      isOurs = this.#isOurs();
    }
    const id = isOurs ? this.#id : this.#games.freeId(this.#state.id);
    this.#home.replace(gameFileOf(id), text);
    this.#id = id;
    this.#wrote(bytes);
  }

  discard(): void {
    if (this.#isOurs()) this.#home.discard(gameFileOf(this.#id));
  }

  #wrote(bytes: Uint8Array): void {
    this.#saved = this.#text;
    this.#known = bytes;
    this.#attempted = undefined;
  }

  /** Compares every byte: an edit need change neither the size nor, on a coarse clock, the time. */
  #isOurs(): boolean {
    if (!this.#games.has(this.#id)) return true;
    let bytes: Uint8Array;
    try {
      bytes = this.#home.read(gameFileOf(this.#id));
    } catch {
      return false;
    }
    const isOurs = [this.#known, this.#attempted?.subarray(0, bytes.length)].some(
      (ours) => ours && sameItems(bytes, ours),
    );
    if (isOurs) this.#known = bytes;
    return isOurs;
  }
}

/** A game from a board may have had changes that its moves no longer show. */
function firstText(state: TableState): string {
  const isShortened = state.revision > state.game.plies.length;
  return isShortened ? formatShortestRecord(state) : formatRecord(recordOf(state));
}
