// Openings that take too long to solve during a move. `write-book.ts` works them out.
import { opponent, rowOf, type Seeds, type Side } from '../../engine/index.ts';
import { BOOK } from './book-entries.ts';
import type { Variant } from './variant.ts';

export interface BookEntry {
  /** All the best ones. */
  readonly pits: readonly number[];
  /** How many of the seeds in play the side to move ends with. */
  readonly share: number;
}

/** The mover's pits and then the other side's. In the book, each is one digit in base 36. */
export function bookKey(seeds: Seeds, side: Side): string {
  const pits = [...rowOf(seeds, side), ...rowOf(seeds, opponent(side))];
  return pits.map((count) => count.toString(36)).join('');
}

/**
 * A word is a key, less the digits that begin the `previous` key too, and then a digit each for a pit
 * and the share. So a further pit is a word of two digits. That keeps the browser edition small.
 */
export function formatBookEntry(key: string, { pits, share }: BookEntry, previous = ''): string {
  if (share >= 36) throw new RangeError('A share must be one digit in base 36.');
  const shared = [...key].findIndex((digit, at) => digit !== previous[at]);
  return key.slice(shared) + pits.map((pit) => `${pit}${share.toString(36)}`).join(' ');
}

export function readBook(variant: Variant): Map<string, BookEntry> {
  const book = new Map<string, BookEntry>();
  let key = '';
  for (const [, end = '', pit, share = ''] of BOOK[variant].matchAll(/(\w*)(\d)(\w)/g)) {
    key = key.slice(0, 12 - end.length) + end;
    const pits = [...(book.get(key)?.pits ?? []), Number(pit)];
    book.set(key, { pits, share: Number.parseInt(share, 36) });
  }
  return book;
}
