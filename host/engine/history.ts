// A game's plies, and the positions that it has been in, which a move must not repeat.
import type { Side } from './hollows.ts';
import type { Move, playMove } from './move.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

/** The players exchange sides. No seed moves, and `side` is still the side to move. */
export interface Swap {
  readonly type: 'swap';
  readonly side: Side;
}

export type Ply = Move | Swap;

interface History {
  readonly rules: Rules;
  readonly plies: readonly Ply[];
  readonly position: Position;
}

/** Up to this many plies, to look back through them is quicker than to keep an index. */
const SHORT_GAME = 200;

/**
 * For each position, the fewest plies after which it has stood. All the lines that branch from a
 * game share one index, so a position that it lacks is new, and one that it has is only a suspect.
 */
type Index = Map<string, number>;

/** By a game's last ply. A `Game` is plain data that programs copy and store, so it holds no index itself. */
const indexes = new WeakMap<Ply, Index>();

/** Those that a move was made in, the latest first. */
export function* earlierPositions({ plies }: Pick<History, 'plies'>): Generator<Position> {
  for (let at = plies.length - 1; at >= 0; at--) {
    const ply = plies[at];
    if (ply?.type === 'move') yield ply.before;
  }
}

/** A move that knows of repetitions. It takes no longer after thousands of moves without a capture. */
export function moveInGame(game: History, pit: number, mover: typeof playMove): Move {
  const { rules, position, plies } = game;
  if (!rules.skipStores || plies.length <= SHORT_GAME)
    return mover(rules, position, pit, earlierPositions(game));
  const index = indexOf(plies);
  note(index, position, plies.length);
  const fresh = mover(rules, position, pit);
  const isSuspect = (index.get(keyOf(fresh.after)) ?? Infinity) <= plies.length;
  const move = isSuspect ? mover(rules, position, pit, earlierPositions(game)) : fresh;
  indexes.set(move, index);
  return move;
}

function indexOf(plies: readonly Ply[]): Index {
  const last = plies.at(-1) as Ply;
  const known = indexes.get(last);
  if (known) return known;
  const index: Index = new Map();
  for (const [at, ply] of plies.entries()) if (ply.type === 'move') note(index, ply.before, at);
  indexes.set(last, index);
  return index;
}

function note(index: Index, position: Position, plies: number): void {
  const key = keyOf(position);
  index.set(key, Math.min(plies, index.get(key) ?? plies));
}

function keyOf({ seeds, toMove }: Position): string {
  return String.fromCharCode(toMove === 'south' ? 0 : 1, ...seeds);
}
