import type { Clock } from '../../base/clock.ts';
import { SIDES } from '../../engine/index.ts';
import type { GameFile, SavedGames } from '../../store/saved-games.ts';
import { entriesOf, hasKey } from '../../text/entries.ts';

/** The lights are drawn on this thread, so it is given back after this long. */
const SLICE_MS = 1;
/** While a pit is down a move is about to come, so a search nearly stops. A stuck pit only slows it. */
const HANDS_ON_REST_MS = 50;

// Playing a record through takes far longer than reading it, so a search only skims.
const NAME_LINES = /^.*name.*$/gim;
const MOVE_LINE = /^move: [1-6]\r?\n/m;

/** Letters whose accent Unicode does not take apart. */
const BASE_LETTERS: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Æ: 'AE', Œ: 'OE' };

export interface GameQuery {
  /** Each of its words must be in a player's name, case and accents aside. */
  readonly search: string;
  /** What the searcher's screen calls the default names. They are found by that. */
  readonly shownAs?: Readonly<Record<string, string | undefined>>;
  readonly skip: number;
  readonly limit: number;
}

interface Skimmed {
  readonly stamp: string;
  /** Each as it is written, and in plain letters. */
  readonly names: readonly (readonly [string, string])[];
  readonly listed: boolean;
}

/** Finds a page of saved games among any number, a slice of time at once. */
export class GameFinder {
  readonly #games: SavedGames;
  readonly #clock: Clock;
  readonly #isPitDown: () => boolean;
  readonly #skimmed = new Map<string, Skimmed>();

  constructor(games: SavedGames, clock: Clock, isPitDown: () => boolean) {
    this.#games = games;
    this.#clock = clock;
    this.#isPitDown = isPitDown;
  }

  /** Newest first. `more` says whether older ones match too. */
  async find(
    { search, shownAs = {}, skip, limit }: GameQuery,
    signal?: AbortSignal,
  ): Promise<{ readonly files: GameFile[]; readonly more: boolean }> {
    const words = plainLetters(search).split(/\s+/);
    const shown = new Map(
      Object.entries(shownAs).map(([name, as = name]) => [name, plainLetters(as)]),
    );
    const isNamed = ({ names }: Skimmed): boolean => {
      const seen = names.map(([name, plain]) => shown.get(name) ?? plain).join(' ');
      return words.every((word) => seen.includes(word));
    };
    const files: GameFile[] = [];
    let matches = 0;
    let sliceEnd = this.#clock.now() + SLICE_MS;
    for (const id of this.#games.ids()) {
      if (this.#clock.now() >= sliceEnd) {
        const rest = this.#isPitDown() ? HANDS_ON_REST_MS : 0;
        await new Promise<void>((resolve) => this.#clock.after(rest, resolve));
        signal?.throwIfAborted();
        sliceEnd = this.#clock.now() + SLICE_MS;
      }
      const skimmed = this.#skim(id);
      if (!skimmed?.listed || !isNamed(skimmed) || matches++ < skip) continue;
      if (files.length === limit) return { files, more: true };
      const file = this.#games.file(id);
      if (file) files.push(file);
    }
    return { files, more: false };
  }

  /** Reads a file again only if it has changed. Nothing if it has gone. */
  #skim(id: string): Skimmed | undefined {
    const stat = this.#games.stamp(id);
    if (!stat) return undefined;
    const stamp = `${stat.size} ${stat.writtenAt}`;
    const known = this.#skimmed.get(id);
    if (known?.stamp === stamp) return known;
    const text = this.#games.text(id);
    const names = entriesOf(text.match(NAME_LINES)?.join('\n') ?? '')
      .filter((entry) => SIDES.some((side) => hasKey(entry, `${side} name`)))
      .map(({ value = '' }) => [value, plainLetters(value)] as const);
    const listed = MOVE_LINE.test(text) || this.#games.file(id) !== undefined;
    const skimmed = { stamp, names, listed };
    this.#skimmed.set(id, skimmed);
    return skimmed;
  }
}

function plainLetters(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ØŁĐÆŒ]/g, (letter) => BASE_LETTERS[letter] ?? letter);
}
