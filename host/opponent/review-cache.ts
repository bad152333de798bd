import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { actionOf, formatPosition, type Game } from '../engine/index.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { parseKeptJson } from '../store/json-file.ts';
import { parseFile } from '../store/text-file.ts';
import type { Review, ReviewStore } from '../table/coach.ts';

const FOLDER = 'cache/reviews';
export const REVIEWS_KEPT = 500;

const action = z.union([z.int(), z.literal('swap')]);
const FORMAT = {
  version: 1,
  schema: z.object({
    plies: z.array(
      z.object({
        ply: z.int(),
        side: z.enum(['south', 'north']),
        action,
        value: z.int(),
        best: action,
        cost: z.int(),
        exact: z.boolean(),
      }),
    ),
    turnedAt: z.nullable(z.int()),
    exact: z.boolean(),
  }),
};

/** The newest reviews, a file each. It is a cache: what cannot be read or written is worked out again. */
export class ReviewCache implements ReviewStore {
  readonly #home: HomeFolder;

  constructor(home: HomeFolder) {
    this.#home = home;
  }

  find(game: Game): Review | undefined {
    try {
      const review = parseFile(this.#home, fileOf(game), (text) => parseKeptJson(text, FORMAT));
      return review.plies.length === game.plies.length ? review : undefined;
    } catch {
      return undefined;
    }
  }

  keep(game: Game, review: Review): void {
    const home = this.#home;
    try {
      const names = home.list(FOLDER).map((name) => `${FOLDER}/${name}`);
      const newestFirst = names
        .map((name) => ({ name, at: home.stat(name)?.writtenAt ?? 0 }))
        .sort((a, b) => b.at - a.at);
      for (const { name } of newestFirst.slice(REVIEWS_KEPT - 1)) home.discard(name);
      home.replace(fileOf(game), `${JSON.stringify({ version: FORMAT.version, ...review })}\n`);
    } catch {
      // The journal writes to the same disk, and warns of one that fails.
    }
  }
}

/** Named by all that a review depends on, and so not by the game's id or its players. */
function fileOf({ rules, start, plies }: Game): string {
  const sorted = Object.entries(rules).sort(([one], [other]) => (one < other ? -1 : 1));
  const game = JSON.stringify([sorted, formatPosition(start), plies.map(actionOf)]);
  return `${FOLDER}/${bytesToHex(sha256(utf8ToBytes(game))).slice(0, 32)}.json`;
}
