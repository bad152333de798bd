// Games as the entries of the board's log. The firmware's `saved_game` reads and writes the same.

import { EEPROM_VERSION, LOG_ENTRY } from '../board/eeprom.ts';
import { PIECES, type Pieces } from '../controls/settings.ts';
import { type Action, HOLLOWS, type Seeds, SIDES, type Side } from '../engine/index.ts';
import { BOARD_KINDS, boardKindOf } from '../table/board-kinds.ts';
import type { Change, PlayerKind } from '../table/table.ts';
import { padded, RULES_BYTES } from './stored-rules.ts';

const HIGH_BIT = 0x80;
/** As the side that starts: whichever row is tapped first. */
const EITHER = 2;
const OPENING_BYTES = 8 + RULES_BYTES + HOLLOWS.length;
/** The board counts revisions in 16 bits. */
export const REVISIONS = 0x10000;

/** All of a game but its moves. */
export interface LoggedOpening {
  readonly key: number;
  /** A host's mark: the host that wrote it had saved every game before it. */
  readonly byHost: boolean;
  /** It only stands in for a game that the board must not go on with. */
  readonly needsHost: boolean;
  /** Where a host played it in another way than the board's own. */
  readonly pieces?: Pieces;
  /** Missing until a row has been tapped. */
  readonly first?: Side;
  /** Of the players who start on each side. A level that the board lacks is written as its nearest. */
  readonly kinds: Readonly<Record<Side, PlayerKind>>;
  readonly rules: readonly number[];
  /** Missing for the rules' own. */
  readonly start?: Seeds;
}

/** A game's moves at one of its revisions. */
export interface LoggedMoment {
  readonly revision: number;
  readonly moves: readonly Action[];
}

export interface LoggedGame {
  readonly opening: LoggedOpening;
  /** As it was written whole, and after each change since. */
  readonly moments: readonly LoggedMoment[];
  /** Where its entries begin in the log, and how many it takes. */
  readonly begin: number;
  readonly entries: number;
  /** A damaged entry follows its last moment, and there may have been more. */
  readonly cutShort: boolean;
}

/** The key that matches a game on the board with its record. */
export function keyOf(id: string): number {
  return Number.parseInt(id.replaceAll('-', '').slice(-4), 36);
}

const KEYS = 36 ** 4;

/** The key that is furthest from this one, and from those that a board counts on to. */
export function farKey(key: number): number {
  return (key + KEYS / 2) % KEYS;
}

/** `id` with its last four characters changed so that it has this key. */
export function withKey(id: string, key: number): string {
  return id.slice(0, -4) + key.toString(36).padStart(4, '0');
}

export function encodeGame(opening: LoggedOpening, { revision, moves }: LoggedMoment): number[] {
  const { key, byHost, needsHost, pieces, first, kinds, rules, start = [] } = opening;
  const kind = (side: Side): number => BOARD_KINDS.indexOf(boardKindOf(kinds[side]));
  const bytes = [
    EEPROM_VERSION,
    ...[key, key >> 8, key >> 16, revision, revision >> 8].map((wide) => wide & 0xff),
    Number(byHost) | (Number(needsHost) << 1) | ((pieces ? PIECES.indexOf(pieces) + 1 : 0) << 3),
    (first ? SIDES.indexOf(first) : EITHER) | (kind('south') << 2) | (kind('north') << 5),
    ...rules,
    ...start,
  ];
  const entries = bytes
    .slice(0, bytes.findLastIndex(Boolean) + 1)
    .flatMap((byte) => (byte & HIGH_BIT ? [LOG_ENTRY.high, byte] : LOG_ENTRY.opening | byte));
  for (const left = moves.map(entryOf); left.length > 0; ) {
    const [one = 0, other] = left.splice(0, 2);
    entries.push(other ? LOG_ENTRY.pair | (one << 3) | other : one);
  }
  return [LOG_ENTRY.begin, ...entries, LOG_ENTRY.commit];
}

/** Returns nothing for a change that does not fit into one entry. */
export function encodeChange(change: Change): number | undefined {
  if (change.type === 'play') return entryOf(change.action);
  const fits = change.type === 'undo' && LOG_ENTRY.undo + change.plies < LOG_ENTRY.pair;
  return fits ? LOG_ENTRY.undo + change.plies : undefined;
}

/** The games whose openings are whole, oldest first. Whether their moves are legal is not checked. */
export function decodeGames(entries: readonly number[]): LoggedGame[] {
  const begins = [...entries.keys()].filter((index) => entries[index] === LOG_ENTRY.begin);
  return begins.flatMap((begin, index) => {
    const game = decodeGame(entries.slice(begin, begins[index + 1]));
    return game ? { ...game, begin } : [];
  });
}

function decodeGame(logged: readonly number[]): Omit<LoggedGame, 'begin'> | undefined {
  const cutShort = logged.includes(LOG_ENTRY.lost);
  const entries = cutShort ? logged.slice(0, logged.indexOf(LOG_ENTRY.lost)) : logged;
  const commit = entries.indexOf(LOG_ENTRY.commit);
  if (commit < 0) return undefined;
  const whole = entries.slice(1, commit);
  const bytes = whole.flatMap((entry, index) => {
    if (entry < LOG_ENTRY.opening) return [];
    return whole[index - 1] === LOG_ENTRY.high ? entry : entry - LOG_ENTRY.opening;
  });
  const rest = padded(bytes, OPENING_BYTES);
  const take = (count: number): number =>
    rest.splice(0, count).reduceRight((sum, byte) => sum * 256 + byte);
  if (take(1) !== EEPROM_VERSION) return undefined;
  const [key, written, flags, seats] = [take(3), take(2), take(1), take(1)];
  const rules = rest.splice(0, RULES_BYTES);

  let first: Side | undefined = SIDES[seats & 3];
  let moment: LoggedMoment = { revision: written, moves: whole.flatMap(actionsOf) };
  const moments = [moment];
  for (const entry of entries.slice(commit + 1)) {
    if (entry === LOG_ENTRY.southStarts || entry === LOG_ENTRY.northStarts) {
      first = entry === LOG_ENTRY.southStarts ? 'south' : 'north';
      continue;
    }
    const { revision, moves } = moment;
    const undone = entry >= LOG_ENTRY.undo ? entry - LOG_ENTRY.undo : 0;
    const next = undone ? moves.slice(0, -undone) : [...moves, ...actionsOf(entry)];
    moment = { revision: (revision + 1) % REVISIONS, moves: next };
    moments.push(moment);
  }
  const kind = (shift: number): PlayerKind => BOARD_KINDS[(seats >> shift) & 7] ?? 'human';
  const opening = {
    key,
    byHost: Boolean(flags & 1),
    needsHost: Boolean(flags & 2),
    pieces: PIECES[((flags >> 3) & 3) - 1],
    first,
    kinds: { south: kind(2), north: kind(5) },
    rules,
    start: rest.some(Boolean) ? rest : undefined,
  };
  return { opening, moments, entries: entries.length, cutShort };
}

function entryOf(action: Action): number {
  return action === 'swap' ? LOG_ENTRY.swap : action;
}

function actionsOf(entry: number): Action[] {
  const isPair = entry >= LOG_ENTRY.pair && entry < LOG_ENTRY.opening;
  const codes = isPair ? [(entry >> 3) & 7, entry & 7] : entry <= LOG_ENTRY.swap ? [entry] : [];
  return codes.map((code) => (code === LOG_ENTRY.swap ? 'swap' : code));
}
