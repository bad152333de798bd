// A game as text: its opening state, then one line for each change, so that saving is appending.

import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import {
  actionOf,
  formatPosition,
  GameError,
  KEPT_RULE_PARSERS,
  newGame,
  OPTIONAL_RULE_PARSERS,
  parseAction,
  parsePosition,
  playMove,
  ruleEntries,
  rulesOf,
  SIDES,
  type Side,
  skimMove,
  type Winner,
} from '../engine/index.ts';
import type { Entry, Parsed } from '../text/entries.ts';
import {
  checkVersion,
  entriesOf,
  errorAt,
  formatEntries,
  formatEntry,
  hasKey,
  keyAmong,
  parseVersion,
  readEntries,
  readValue,
  splitLines,
} from '../text/entries.ts';
import { parseName } from '../text/names.ts';
import { choiceParser, numberParser, type Parser, parseYesOrNo } from '../text/parsers.ts';
import { quoted } from '../text/quoting.ts';
import { changeInPlace, workingState } from './changes.ts';
import {
  type Change,
  FIRSTS,
  MAX_WINS,
  PLAYER_KINDS,
  type Player,
  type TableState,
} from './table.ts';

const VERSION = 2;
const TITLE = '# A Sowlight game. To see it, run: sowlight replay FILE';
const MAX_UNDO = 9999;
/** In a shortened record, this comment keeps the revision right. */
const LEFT_OUT = /^# Changes left out: (\d{1,15})$/m;

export interface GameRecord {
  /** The state at revision 0. */
  readonly opening: TableState;
  readonly changes: readonly Change[];
}

export interface ParsedRecord extends GameRecord {
  /** The state after the last change. */
  readonly state: TableState;
  /** The text without any torn end, and with a final line ending: changes can be appended to it. */
  readonly text: string;
  /** If the end was torn, and is left out: what was wrong, and how much of the game is left. */
  readonly loss?: Phrase;
}

const readNumber = numberParser(1, 2) as Parser<Player['number']>;
const readKind = choiceParser(PLAYER_KINDS);
const readWins = numberParser(0, MAX_WINS);

const HEADER = {
  version: parseVersion,
  game: parseGameId,
  rules: parseName,
  ...KEPT_RULE_PARSERS,
  'south name': parseName,
  'south player': readNumber,
  'south kind': readKind,
  'south wins': readWins,
  'north name': parseName,
  'north player': readNumber,
  'north kind': readKind,
  'north wins': readWins,
  first: choiceParser(FIRSTS),
  choosing: parseYesOrNo,
  position: parsePosition,
};

const VERDICTS = {
  'north resigns': 'south',
  'south resigns': 'north',
  'draw agreed': 'draw',
  'taken back': null,
} as const satisfies Record<string, Winner | null>;
const VERDICT_LINES = Object.keys(VERDICTS) as (keyof typeof VERDICTS)[];

// No line's beginning may read as another change, or a torn write would be misread. That is why an
// undo's count has a word after it.
const CHANGES: Readonly<Record<string, Parser<Change>>> = {
  move: (text) => ({ type: 'play', action: parseAction(text) }),
  undo(text) {
    const [, plies] = /^([1-9]\d{0,3})\s*moves?$/i.exec(text) ?? [];
    if (plies) return { type: 'undo', plies: Number(plies) };
    throw new GameError('syntax', phrase('bad-undo'));
  },
  starter: (text) => ({ type: 'first', side: choiceParser(SIDES)(text) }),
  result: (text) => ({ type: 'verdict', verdict: VERDICTS[choiceParser(VERDICT_LINES)(text)] }),
};

const LINES = { ...HEADER, ...CHANGES };

/** An id is safe as a file's name, in an address and in a topic. */
export function isGameId(text: string): boolean {
  return /^[a-z\d][a-z\d-]{0,63}$/.test(text);
}

export function parseGameId(text: string): string {
  if (isGameId(text.toLowerCase())) return text.toLowerCase();
  throw new GameError('syntax', phrase('bad-game-id'));
}

/** The record of a game that has just been opened, perhaps with moves already played. */
export function recordOf(state: TableState): GameRecord {
  const { rules, start, plies, position } = state.game;
  const changes = plies.map((ply): Change => ({ type: 'play', action: actionOf(ply) }));
  if (position.verdict) changes.push({ type: 'verdict', verdict: position.verdict });
  return {
    opening: { ...state, revision: 0, game: newGame(rules, start) },
    changes,
  };
}

export function formatRecord({ opening, changes }: GameRecord): string {
  const { id, game, startSeats, first, choosing } = opening;
  const seats = SIDES.map((side) => {
    const { name, number, kind, wins } = startSeats[side];
    return formatEntries({
      [`${side} name`]: name,
      [`${side} player`]: number,
      [`${side} kind`]: kind,
      [`${side} wins`]: wins,
    });
  });
  return [
    `${TITLE}\n`,
    formatEntries({
      version: VERSION,
      game: id,
      rules: game.rules.name,
      ...ruleEntries(game.rules),
    }),
    ...seats,
    formatEntries({ first, choosing, position: formatPosition(game.start) }),
    '\n',
    ...changes.map(formatChange),
  ].join('');
}

/** The same game, with the same moves to redo, but without the changes that led nowhere. */
export function formatShortestRecord(state: TableState): string {
  const { undone } = state.game;
  const { opening, changes: played } = recordOf(state);
  const changes = [...played, ...undone.map((action): Change => ({ type: 'play', action }))];
  for (let left = undone.length; left > 0; left -= MAX_UNDO)
    changes.push({ type: 'undo', plies: Math.min(left, MAX_UNDO) });
  return `${formatRecord({ opening, changes })}${formatLeftOut(state, changes)}`;
}

/** The same record, with the players of `state`. */
export function reseatedRecord(text: string, state: TableState): string {
  const { opening, changes } = parseRecord(text);
  const record = formatRecord({ opening: { ...opening, startSeats: state.startSeats }, changes });
  return LEFT_OUT.test(text) ? record + formatLeftOut(state, changes) : record;
}

function formatLeftOut({ revision }: TableState, changes: readonly Change[]): string {
  return `# Changes left out: ${Math.max(revision - changes.length, 0)}\n`;
}

/** The line to append to a record. */
export function formatChange(change: Change): string {
  switch (change.type) {
    case 'play':
      return `${formatEntry('move', change.action)}\n`;
    case 'undo':
      return `${formatEntry('undo', change.plies === 1 ? '1 move' : `${change.plies} moves`)}\n`;
    case 'first':
      return `${formatEntry('starter', change.side)}\n`;
    case 'verdict':
      return `${formatEntry('result', VERDICT_LINES.find((line) => VERDICTS[line] === change.verdict) ?? '')}\n`;
  }
}

/** Plays the record through. Throws an `InputError` that names the line if it cannot. */
export function parseRecord(written: string): ParsedRecord {
  return readRecord(written, playMove);
}

/** As `parseRecord`, with every check, but quicker: its moves may lack their steps. It is for lists of games. */
export function skimRecord(written: string): ParsedRecord {
  return readRecord(written, skimMove);
}

function readRecord(written: string, play: typeof playMove): ParsedRecord {
  const { text, tear } = withoutTornEnd(written);
  const entries = entriesOf(text);
  checkVersion(entries, VERSION);
  const header: Entry[] = [];
  const log: Entry[] = [];
  for (const entry of entries) (isChange(entry) ? log : header).push(entry);
  const opening = openingOf(header, tear);
  const changes: Change[] = [];
  const state = workingState({ ...opening, revision: Number(LEFT_OUT.exec(text)?.[1] ?? 0) });
  for (const entry of log) {
    const change = readValue(entry, changeParser(entry) as Parser<Change>);
    try {
      changeInPlace(state, change, play);
    } catch (error) {
      throw error instanceof GameError ? errorAt(entry, error.reason) : error;
    }
    changes.push(change);
  }
  const { plies, position } = state.game;
  const left = position.toMove
    ? phrase('record-read-up-to', { ply: plies.length })
    : phrase('record-has-result');
  return { opening, changes, state, text, loss: tear && paragraph(tear, left) };
}

/** Whether a move was ever made, even one that was taken back, or the game has a result without one. */
export function wasPlayed({ game }: TableState): boolean {
  return game.plies.length + game.undone.length > 0 || game.position.verdict !== undefined;
}

export function isChange(entry: Entry): boolean {
  return changeParser(entry) !== undefined;
}

/** Whether Sowlight wrote this comment, and not a person. */
export function isOwnComment(comment: string): boolean {
  return comment === TITLE || LEFT_OUT.test(comment);
}

function changeParser(entry: Entry): Parser<Change> | undefined {
  // Most lines are moves, and to look a key up takes longer than to compare it.
  return entry.key === 'move' ? CHANGES.move : CHANGES[keyAmong(entry, LINES) ?? ''];
}

function openingOf(entries: readonly Entry[], tear: Phrase | undefined): TableState {
  if (!entries.some((entry) => hasKey(entry, 'game'))) {
    throw new GameError('syntax', phrase('no-record'));
  }
  // The changes' keys are here only so that a misspelt one is recognised.
  const given = readEntries(entries, LINES);
  const missing = Object.keys(HEADER).find(
    (key) => !(key in given || key in OPTIONAL_RULE_PARSERS),
  );
  if (missing)
    throw new GameError('syntax', paragraph(phrase('missing-line', { key: missing }), tear));
  const header = given as Parsed<typeof HEADER>;
  if (header['south player'] === header['north player']) {
    throw new GameError('impossible', phrase('same-player'));
  }
  const player = (side: Side): Player => ({
    number: header[`${side} player`],
    name: header[`${side} name`],
    kind: header[`${side} kind`],
    wins: header[`${side} wins`],
  });
  return {
    id: header.game,
    revision: 0,
    game: newGame(rulesOf(header.rules, header), header.position),
    first: header.first,
    startSeats: { south: player('south'), north: player('north') },
    choosing: header.choosing,
  };
}

/**
 * A power cut leaves the last write cut short, or with NULs in place of some bytes. An editor may
 * leave a sound last line without its ending, and that one is kept.
 */
function withoutTornEnd(written: string): { readonly text: string; readonly tear?: Phrase } {
  let end = written.length;
  while (written[end - 1] === '\0') end--;
  const text = written.slice(0, end);
  const body = text.replace(/\r?\n$|\r$/, '');
  const last = splitLines(body.slice(body.lastIndexOf('\n') + 1)).at(-1) ?? '';
  const start = body.length - last.length;
  const ended = body !== text;
  const nuls = written.slice(start).split('\0').length - 1;
  const blanked = nuls > 0 ? phrase('record-ends-in-nuls', { count: nuls }) : undefined;
  if (!last.includes('\0') && (ended || isWhole(last)))
    return { text: ended ? text : `${text}\n`, tear: blanked };
  const stump = last.replaceAll('\0', '').trim();
  const cut = phrase('record-line-cut', { text: quoted(stump) });
  return { text: text.slice(0, start), tear: stump ? paragraph(cut, blanked) : blanked };
}

function isWhole(line: string): boolean {
  try {
    readEntries(entriesOf(line), LINES);
    return true;
  } catch {
    return false;
  }
}
