import { quoted } from '../text/quoting.ts';
import { GameError } from './errors.ts';
import type { Action } from './game.ts';
import { rowOf, SIDES, type Side } from './hollows.ts';
import { checkPosition, type Position, score } from './position.ts';
import type { Layout } from './rules.ts';

export const MAX_POSITION_LENGTH = 200;
export const MAX_MOVES_LENGTH = 20_000;

const EXAMPLE = '4,4,4,4,4,4/4,4,4,4,4,4 0-0 south';

/** South's pits 1-6, North's pits 1-6, both stores, and the side to move or `over`. */
export function formatPosition({ seeds, toMove }: Position): string {
  const layout = formatLayout({ south: rowOf(seeds, 'south'), north: rowOf(seeds, 'north') });
  return `${layout} ${score(seeds, 'south')}-${score(seeds, 'north')} ${toMove ?? 'over'}`;
}

export function parsePosition(text: string): Position {
  const parts = tidy(text).split(' ');
  const [rows = '', stores = '', side = ''] = parts;
  if (parts.length !== 3) {
    throw syntax(`A position has pits, stores and the side to move, as in "${EXAMPLE}".`);
  }
  const { south, north } = parseLayout(rows);
  const [, southStore, northStore] = /^(\d+)-(\d+)$/.exec(stores) ?? [];
  if (!southStore) throw syntax(`The stores are two numbers, as in 0-0, not ${quoted(stores)}.`);
  const toMove = side === 'over' ? null : SIDES.find((name) => name === side);
  if (toMove === undefined)
    throw syntax(`The side to move is south or north, not ${quoted(side)}.`);
  return checkPosition({
    seeds: [...south, Number(southStore), ...north, Number(northStore)],
    toMove,
  });
}

export function formatLayout({ south, north }: Layout): string {
  return `${south.join(',')}/${north.join(',')}`;
}

export function parseLayout(text: string): Layout {
  const rows = tidy(text).split('/');
  const [south = '', north = ''] = rows;
  if (rows.length !== 2) throw syntax("Write South's six pits, then a /, then North's six pits.");
  return { south: parseRow(south, 'south'), north: parseRow(north, 'north') };
}

export function parseAction(text: string): Action {
  const word = text.trim().toLowerCase();
  if (word === 'swap') return word;
  if (/^\d{1,6}$/.test(word)) return Number(word);
  throw syntax(`${quoted(text.trim())} is not a move. Give a pit from 1 to 6, or swap.`);
}

/** Moves stand apart by spaces or commas, or by hyphens as in the turn `3-6`. */
export function parseActions(text: string): Action[] {
  if (text.length > MAX_MOVES_LENGTH) {
    throw syntax(`A list of moves has at most ${MAX_MOVES_LENGTH} characters.`);
  }
  return text
    .split(/[\s,]+|(?<=\d)-(?=\d)/)
    .filter(Boolean)
    .map(parseAction);
}

export function sideName(side: Side): string {
  return side === 'south' ? 'South' : 'North';
}

function parseRow(text: string, side: Side): number[] {
  const counts = text.split(',');
  if (counts.length !== 6) {
    throw syntax(
      `${sideName(side)} needs 6 pits with commas between them, and has ${counts.length}.`,
    );
  }
  return counts.map((count, index) => {
    if (/^\d+$/.test(count)) return Number(count);
    throw syntax(
      `${sideName(side)}'s pit ${index + 1} needs a whole number of seeds, not ${quoted(count)}.`,
    );
  });
}

function tidy(text: string): string {
  if (text.length > MAX_POSITION_LENGTH) {
    throw syntax(`A position has at most ${MAX_POSITION_LENGTH} characters.`);
  }
  return text
    .trim()
    .toLowerCase()
    .replaceAll('–', '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?([,/-]) ?/g, '$1');
}

function syntax(message: string): GameError {
  return new GameError('syntax', message);
}
