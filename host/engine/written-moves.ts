// Moves as players write them. Unlike an `Action`, such a move may say whose it is and what it wins.
import { type Phrase, phrase } from '../base/phrase.ts';
import { quoted } from '../text/quoting.ts';
import { GameError } from './errors.ts';
import { type Action, type Game, playInPlace, type WorkingGame } from './game.ts';
import type { Side } from './hollows.ts';
import type { Move } from './move.ts';
import { MAX_MOVES_LENGTH, sideName } from './notation.ts';
import { score } from './position.ts';

const LETTERS: Readonly<Record<Side, string>> = { south: 'ABCDEF', north: 'abcdef' };

/** A move and its marks, up to the next. A digit that runs into a letter is no move: think of chess's `e4`. */
const MOVE =
  /([Ss][Ww][Aa][Pp]|[A-Fa-f](?!\d)|\d{1,6}(?![\dA-Za-z]))(?:\+(\d{1,3})(?!\d))?[!?]{0,2}(?:[-–](?=\w))?/gy;
/** Before a digit, it would be a fraction. */
const MOVE_NUMBER = /^\d{1,4}(?:\.+|…)(?![\d.])/;
/** The result that ends a pasted game. No turn such as `3-6` or `12-13` has these numbers. */
const RESULT = /^(?:\*|1-0|0-1|(?:1[5-9]|[2-9]\d)-\d\d?|\d\d?-(?:1[5-9]|[2-9]\d))$/;

export interface WrittenMove {
  /** As it was written, without its marks. */
  readonly text: string;
  readonly action: Action;
  /** Whose pit it names, if it says. */
  readonly side?: Side;
  /** What a mark such as `+2` says that it wins. */
  readonly wins?: number;
}

export function letterOf({ side, pit }: Pick<Move, 'side' | 'pit'>): string {
  return LETTERS[side].charAt(pit - 1);
}

/** The moves in a word such as `3`, `3-6`, `FfBe+2` or `swap`. Nothing if any of it is no move. */
export function movesInWord(word: string): WrittenMove[] | undefined {
  const found = [...word.matchAll(MOVE)];
  if (found.map(([whole]) => whole).join('') !== word) return undefined;
  return found.map(([, text = '', mark]) => ({
    text,
    ...meaningOf(text),
    ...(mark && { wins: Number(mark) }),
  }));
}

export function withoutMoveNumber(word: string): string {
  return word.replace(MOVE_NUMBER, '');
}

/** All that `parseActions` reads, and letters, move numbers, marks, `{comments}` and a last result. */
export function parseWrittenMoves(text: string): WrittenMove[] {
  if (text.length > MAX_MOVES_LENGTH)
    throw new GameError('syntax', phrase('long-moves', { most: MAX_MOVES_LENGTH }));
  const words = text
    .replace(/\{[^{}]*\}/g, ' ')
    .replace(/ (?=\+\d)/g, '')
    .split(/[\s,]+/)
    .filter(Boolean);
  const isLettered = words.some((word) => /^[A-Fa-f]/.test(withoutMoveNumber(word)));
  if (isLettered && RESULT.test(words.at(-1) ?? '')) words.pop();
  // Otherwise a pit with a full stop after it, as in "3 6. 2", would be passed over in silence.
  const isNumbered = isLettered || words[0] === '1.';
  return words.flatMap((word, index) => {
    const rest = isNumbered ? withoutMoveNumber(word) : word;
    const moves = rest || index < words.length - 1 ? movesInWord(rest) : undefined;
    if (moves) return moves;
    throw new GameError('syntax', phrase('bad-move', { text: quoted(word) }));
  });
}

/** The refusal of a letter of the side that is not to move. */
export function wrongSide(
  { position: { toMove } }: Game,
  { side }: WrittenMove,
): Phrase | undefined {
  if (!side || !toMove || side === toMove) return undefined;
  return phrase('letter-out-of-turn', { side: sideName(toMove) });
}

/** Plays it in place. A wrong mark is refused, since it is the first sign of other rules or of a move left out. */
export function playWritten(game: WorkingGame, written: WrittenMove): void {
  const refusal = wrongSide(game, written);
  if (refusal) throw new GameError('out-of-turn', refusal);
  const ply = playInPlace(game, written.action);
  const { wins } = written;
  if (wins === undefined) return;
  const [captured, banked] = ply.type === 'move' ? [capturedBy(ply), bankedBy(ply)] : [0, 0];
  if (wins !== captured && wins !== banked)
    throw new GameError('impossible', phrase('wrong-mark', { wins, captured }));
}

function capturedBy({ steps }: Move): number {
  return steps.reduce((sum, step) => sum + (step.type === 'capture' ? step.seeds : 0), 0);
}

/** All that the mover's store gains, the final sweep included. */
export function bankedBy({ before, after, side }: Move): number {
  return score(after.seeds, side) - score(before.seeds, side);
}

function meaningOf(text: string): Pick<WrittenMove, 'action' | 'side'> {
  if (/^\d/.test(text)) return { action: Number(text) };
  if (text.length > 1) return { action: 'swap' };
  const side = LETTERS.south.includes(text) ? 'south' : 'north';
  return { action: LETTERS[side].indexOf(text) + 1, side };
}
