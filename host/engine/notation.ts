import { type Phrase, phrase } from '../base/phrase.ts';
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

/** As Oware's players write it. It cannot say that the game is over, and then names South. */
export function formatDashedPosition({ seeds, toMove }: Position): string {
  const rows = SIDES.flatMap((side) => rowOf(seeds, side));
  const stores = SIDES.map((side) => score(seeds, side));
  return [...rows, ...stores, toMove === 'north' ? 'N' : 'S'].join('-');
}

/** Reads what `formatPosition` and `formatDashedPosition` write. */
export function parsePosition(text: string): Position {
  const tidied = tidy(text);
  if (/^\d+-\d+-/.test(tidied)) return parseDashed(tidied);
  const parts = tidied.split(' ');
  const [rows = '', stores = '', side = ''] = parts;
  if (parts.length !== 3) {
    throw syntax(phrase('bad-position', { example: EXAMPLE }));
  }
  const { south, north } = parseLayout(rows);
  const [, southStore, northStore] = /^(\d+)-(\d+)$/.exec(stores) ?? [];
  if (!southStore) throw syntax(phrase('bad-stores', { text: quoted(stores) }));
  const toMove = side === 'over' ? null : SIDES.find((name) => name === side);
  if (toMove === undefined) throw syntax(phrase('bad-side', { text: quoted(side) }));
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
  if (rows.length !== 2) throw syntax(phrase('bad-layout'));
  return { south: parseRow(south, 'south'), north: parseRow(north, 'north') };
}

export function parseAction(text: string): Action {
  const word = text.trim().toLowerCase();
  if (word === 'swap') return word;
  if (/^\d{1,6}$/.test(word)) return Number(word);
  throw syntax(phrase('bad-move', { text: quoted(text.trim()) }));
}

/** Moves stand apart by spaces or commas, or by hyphens as in the turn `3-6`. */
export function parseActions(text: string): Action[] {
  if (text.length > MAX_MOVES_LENGTH) {
    throw syntax(phrase('long-moves', { most: MAX_MOVES_LENGTH }));
  }
  return text
    .replace(/(\d)-(?=\d)/g, '$1 ')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseAction);
}

export function sideName(side: Side): Phrase {
  return phrase(side);
}

function parseDashed(text: string): Position {
  if (!/^(\d+-){14}[sn]$/.test(text)) throw syntax(phrase('bad-dashes'));
  const seeds = text.split('-', 14).map(Number);
  // South's store is written after North's pits.
  seeds.splice(6, 0, ...seeds.splice(12, 1));
  return checkPosition({ seeds, toMove: text.endsWith('s') ? 'south' : 'north' });
}

function parseRow(text: string, side: Side): number[] {
  const counts = text.split(',');
  if (counts.length !== 6) {
    throw syntax(phrase('bad-row', { side: sideName(side), count: counts.length }));
  }
  return counts.map((count, index) => {
    if (/^\d+$/.test(count)) return Number(count);
    throw syntax(phrase('bad-pit', { side: sideName(side), pit: index + 1, text: quoted(count) }));
  });
}

function tidy(text: string): string {
  if (text.length > MAX_POSITION_LENGTH) {
    throw syntax(phrase('long-position', { most: MAX_POSITION_LENGTH }));
  }
  return text
    .trim()
    .toLowerCase()
    .replaceAll('–', '-')
    .replace(/\s+/g, ' ')
    .replace(/ ([,/-]) ?|([,/-]) /g, '$1$2');
}

function syntax(reason: Phrase): GameError {
  return new GameError('syntax', reason);
}
