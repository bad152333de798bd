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

/**
 * An entry is its key, less the digits that begin the `previous` key too, and then a digit each for
 * the pit and the share. That keeps the browser edition small.
 */
export function formatBookEntry(key: string, { pit, share }: BookEntry, previous = ''): string {
  if (share >= 36) throw new RangeError('A share must be one digit in base 36.');
  const shared = [...key].findIndex((digit, at) => digit !== previous[at]);
  return `${key.slice(shared)}${pit}${share.toString(36)}`;
}

export function readBook(variant: Variant): Map<string, BookEntry> {
  let key = '';
  return new Map(
    Array.from(BOOK[variant].matchAll(/(\w+)(\d)(\w)/g), ([, end = '', pit, share = '']) => {
      key = key.slice(0, 12 - end.length) + end;
      return [key, { pit: Number(pit), share: Number.parseInt(share, 36) }];
    }),
  );
}
