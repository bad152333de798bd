// `--moves`, and the numbering that `--north-pits` gives it.
import { InputError } from '../base/errors.ts';
import { paragraph, phrase, verbatim } from '../base/phrase.ts';
import {
  type Game,
  PITS,
  playWritten,
  type Side,
  sideName,
  type WrittenMove,
  workingGame,
} from '../engine/index.ts';
import { english } from '../words/english.ts';

export const NORTH_PITS = ['8-13', '7-12'] as const;
type NorthPits = (typeof NORTH_PITS)[number];

export interface MoveFlags {
  readonly moves?: WrittenMove[];
  readonly northPits?: NorthPits;
}

const BEFORE_NORTH: Readonly<Record<NorthPits, number>> = { '8-13': 7, '7-12': 6 };
/** Those who count North's pits from 8 count the stores too, and North's as 14 or as 0. */
const STORES: Readonly<Record<number, Side>> = { 0: 'north', 7: 'south', 14: 'north' };

/** `ifNorthStarts` is the command's own advice for a list that opens with North's pit. */
export function playTyped(start: Game, flags: MoveFlags, ifNorthStarts?: string): Game {
  const { moves = [], northPits } = flags;
  const game = workingGame(start);
  for (const [index, written] of moves.entries()) {
    const side = written.side ?? (northPits && sideByNumber(written, northPits));
    const { plies, position } = game;
    const opensForNorth = plies.length === 0 && side === 'north' && position.toMove === 'south';
    const isExtra = !!side && side !== position.toMove && earnedAnother(game);
    try {
      playWritten(game, renumbered(game, written, northPits));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const why = paragraph(
        error.reason,
        opensForNorth && !!ifNorthStarts && verbatim(ifNorthStarts),
        isExtra && verbatim('The move before earned another.'),
        (isExtra || error.reason.code === 'wrong-mark') && verbatim('Are the --rules right?'),
      );
      throw new InputError(phrase('at-move', { number: index + 1, action: written.text, why }));
    }
  }
  return game;
}

function earnedAnother({ plies, position }: Game): boolean {
  const last = plies.at(-1);
  return last?.type === 'move' && last.side === position.toMove;
}

function sideByNumber({ action }: WrittenMove, northPits: NorthPits): Side | undefined {
  if (action === 'swap') return undefined;
  if (PITS.includes(action)) return 'south';
  return PITS.includes(action - BEFORE_NORTH[northPits]) ? 'north' : undefined;
}

/** The same move, with its pit counted from 1 to 6. */
function renumbered(game: Game, written: WrittenMove, northPits?: NorthPits): WrittenMove {
  const { action } = written;
  const { toMove } = game.position;
  if (action === 'swap' || written.side || !toMove) return written;
  if (!northPits) {
    if (action <= PITS.length) return written;
    throw new InputError(
      paragraph(
        phrase('no-such-pit', { pit: action }),
        verbatim("If North's pits are numbered on from South's, say how: --north-pits 8-13|7-12."),
      ),
    );
  }
  const side = sideByNumber(written, northPits);
  if (side === toMove)
    return { ...written, action: side === 'north' ? action - BEFORE_NORTH[northPits] : action };
  const name = (whose: Side): string => english(sideName(whose));
  const store = northPits === '8-13' ? STORES[action] : undefined;
  const what = side ? `a pit of ${name(side)}'s` : store ? `${name(store)}'s store` : 'no pit';
  const own = toMove === 'south' ? '1-6' : northPits;
  throw new InputError(
    `With --north-pits ${northPits}, ${action} is ${what}. ${name(toMove)} is to move, and has pits ${own}.`,
  );
}
