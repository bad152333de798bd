import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import {
  actionOf,
  asMove,
  type Game,
  GameError,
  MAX_MOVES_LENGTH,
  movesInWord,
  newGame,
  parsePosition,
  playWritten,
  RULE_SETS,
  type Side,
  type WorkingGame,
  withoutMoveNumber,
  workingGame,
} from '../../engine/index.ts';
import { checkPlainText, errorAt } from '../../text/entries.ts';
import { cleanName } from '../../text/names.ts';
import { quoted } from '../../text/quoting.ts';
import { TWO_HUMANS } from '../opening.ts';
import { isGameId } from '../record.ts';
import type { Player, Seats, TableState } from '../table.ts';
import { doubtOfResult, isOgnResult, withClaimedResult } from './result.ts';
import { type OgnPiece, ognPieces, unreadable } from './syntax.ts';
import { fitsOgn, isOgnVariant } from './variant.ts';

/** A saved game travels as a list of moves, each with a space. */
const MAX_PLIES = MAX_MOVES_LENGTH / 2;
const UNDATED = 'ogn-';

export interface OgnGame {
  readonly state: TableState;
  /** The file claims a result that its moves do not give. */
  readonly notice: Phrase | undefined;
  /** Unless the file gives its game's id: how the id of any other version of the game begins. */
  readonly kin: string | undefined;
}

interface Sections {
  readonly tags: ReadonlyMap<string, OgnPiece>;
  readonly words: readonly OgnPiece[];
  /** The one that follows the moves. */
  readonly result: string;
}

/** Plays the file through. Throws an `InputError` that names the line, and the move, if it cannot. */
export function parseOgn(text: string): OgnGame {
  checkPlainText(text);
  const { tags, words, result } = sectionsOf(text);
  if (tags.size + words.length === 0) throw new InputError(phrase('ogn-no-game'));
  const claims = [tagValue(tags.get('result')), result];
  const played = workingGame(startOf(tags));
  for (const word of words) playWord(played, word);
  const game = withClaimedResult(played, claims);
  const player = (side: Side): Player => ({
    ...TWO_HUMANS[side],
    name: cleanName(tagValue(tags.get(side))) || TWO_HUMANS[side].name,
  });
  const startSeats = { south: player('south'), north: player('north') };
  const day = dayOf(tags.get('date')?.text ?? '');
  const given = tags.get('gameid')?.text ?? '';
  // A file whose date has been changed was only the pattern for another game.
  const isGiven = isGameId(given) && given.startsWith(day);
  const id = isGiven ? given : idOf(game, startSeats, day);
  const first = game.start.toMove ?? 'south';
  const revision = game.plies.length + (game.position.verdict ? 1 : 0);
  return {
    state: { id, revision, game, first, startSeats, choosing: false },
    notice: claims.map((claim) => doubtOfResult(game, claim)).find(Boolean),
    kin: isGiven ? undefined : day || UNDATED,
  };
}

function sectionsOf(text: string): Sections {
  const tags = new Map<string, OgnPiece>();
  const words: OgnPiece[] = [];
  let result = '';
  for (const piece of ognPieces(text)) {
    const { tag, line } = piece;
    if (result || (tag && words.length > 0)) {
      const opensGame = tag || /^1\./.test(piece.text);
      throw opensGame ? errorAt({ line }, phrase('ogn-second-game')) : unreadable(line, piece.text);
    }
    const twin = tag && tags.get(tag);
    if (twin)
      throw errorAt({ line }, phrase('key-twice', { key: cleanName(tag), line: twin.line }));
    if (tag) tags.set(tag, piece);
    else if (isOgnResult(piece.text)) result = piece.text;
    else words.push(piece);
  }
  return { tags, words, result };
}

/** Empty if the tag is missing, or is `?` for unknown. */
function tagValue(piece: OgnPiece | undefined): string {
  const text = piece?.text.trim() ?? '';
  return text === '?' ? '' : text;
}

function startOf(tags: Sections['tags']): Game {
  const [variant, fen] = [tags.get('variant'), tags.get('fen')];
  if (variant && !isOgnVariant(tagValue(variant)))
    throw errorAt(variant, phrase('ogn-variant', { text: quoted(variant.text) }));
  const position = tagValue(fen);
  if (!fen || !position) return newGame(RULE_SETS.oware);
  try {
    const game = newGame(RULE_SETS.oware, parsePosition(position));
    if (fitsOgn(game)) return game;
  } catch (error) {
    throw error instanceof GameError ? errorAt(fen, error.reason) : error;
  }
  throw errorAt(fen, phrase('ogn-only-oware'));
}

function playWord(game: WorkingGame, { line, text }: OgnPiece): void {
  // Dots alone stand for South's move, where North's comes first.
  const moves = movesInWord(withoutMoveNumber(text).replace(/^(?:\.+|…|[!?]+$)/, ''));
  if (!moves?.every(({ side }) => side)) throw unreadable(line, text);
  for (const move of moves) {
    const number = game.plies.length + 1;
    if (number > MAX_PLIES)
      throw errorAt({ line }, phrase('long-moves', { most: MAX_MOVES_LENGTH }));
    try {
      asMove(number, move.text, () => playWritten(game, move));
    } catch (error) {
      throw error instanceof GameError ? errorAt({ line }, error.reason) : error;
    }
  }
}

/** The same game has the same id, however it is written, and so is kept only once. */
function idOf({ start, plies }: Game, { south, north }: Seats, day: string): string {
  const told = JSON.stringify([south.name, north.name, start, plies.map(actionOf)]);
  const hash = bytesToHex(sha256(utf8ToBytes(told))).slice(0, 8);
  // Noon in UTC is on that day nearly everywhere.
  return day ? `${day}-120000-${hash}` : `${UNDATED}${hash}`;
}

/** Like 20240309. It is empty unless the date is whole. */
function dayOf(date: string): string {
  const [, ...day] =
    /^\s*(\d{4})[./-](0[1-9]|1[0-2])[./-](0[1-9]|[12]\d|3[01])\s*$/.exec(date) ?? [];
  return day.join('');
}
