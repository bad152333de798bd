// Openings that take too long to solve during a move. `write-book.ts` works them out.
import { opponent, rowOf, type Seeds, type Side } from '../../engine/index.ts';
import { BOOK } from './book-entries.ts';
import type { Variant } from './variant.ts';

export interface BookEntry {
  readonly pit: number;
  /** How many of the seeds in play the side to move ends with. */
  readonly share: number;
}

/** The mover's pits and then the other side's. In the book, each is one digit in base 36. */
export function bookKey(seeds: Seeds, side: Side): string {
  const pits = [...rowOf(seeds, side), ...rowOf(seeds, opponent(side))];
  return pits.map((count) => count.toString(36)).join('');
}

export function formatBookEntry(key: string, { pit, share }: BookEntry): string {
  return `${key}:${pit}:${share}`;
}

export function readBook(variant: Variant): Map<string, BookEntry> {
  const entries = BOOK[variant].matchAll(/(\w+):(\d):(\d+)/g);
  return new Map(
    Array.from(entries, ([, key = '', pit, share]) => [
      key,
      { pit: Number(pit), share: Number(share) },
    ]),
  );
}
