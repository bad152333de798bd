// Where the reader is in the list of games. It is in the address, so Back and a reload keep it.
import { MAX_NAME_LENGTH } from '../../../text/names.ts';

/** Room for both players' names. */
export const MAX_SEARCH_LENGTH = 2 * MAX_NAME_LENGTH;

export interface ShelfPlace {
  /** Counted from 1. */
  readonly page: number;
  readonly search: string;
}

/** The part of the route after `games` is a game's id or, like `page=2&search=zoe`, a place. */
export function placeFrom(part: string): ShelfPlace | undefined {
  if (part && !part.includes('=')) return undefined;
  const fields = new URLSearchParams(part);
  const page = Number(fields.get('page'));
  return {
    page: Number.isInteger(page) && page > 0 && page < 1e6 ? page : 1,
    search: (fields.get('search') ?? '').slice(0, MAX_SEARCH_LENGTH),
  };
}

export function addressOf({ page, search }: ShelfPlace): string {
  return `#/games/${new URLSearchParams({ page: String(page), search })}`;
}

/** The place that was last shown, and how far it was scrolled. */
export const lastVisit = { address: '#/games', scrollTop: 0 };
