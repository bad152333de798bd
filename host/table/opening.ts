import { phrase } from '../base/phrase.ts';
import { pick, type Random } from '../base/random.ts';
import {
  GameError,
  newGame,
  opponent,
  SIDES,
  type Side,
  startPosition,
  winnerOf,
} from '../engine/index.ts';
import {
  isLevel,
  type Player,
  type PlayerKind,
  type Seats,
  type Setup,
  seatsOf,
  type TableState,
} from './table.ts';

/** Where a new game's id and first side come from. */
export interface Chance {
  readonly random: Random;
  date(): Date;
}

export const TWO_HUMANS: Seats = {
  south: { number: 1, name: 'Player 1', kind: 'human', wins: 0 },
  north: { number: 2, name: 'Player 2', kind: 'human', wins: 0 },
};

/**
 * A new game. A match (`first: 'alternate'`) carries on from the `previous` game: the other player
 * starts, and the score is kept. Throws a `GameError` if no game can be played from the setup.
 */
export function openGame(setup: Setup, chance: Chance, previous?: TableState): TableState {
  const { rules, first, position } = setup;
  const match = first === 'alternate' && previous?.first === 'alternate' ? previous : undefined;
  const seated = (side: Side): Player => {
    const player = setup.seats[side];
    return { ...player, wins: match ? winsOf(match, player) : 0 };
  };
  const startSeats = { south: seated('south'), north: seated('north') };
  const game = newGame(rules, position ?? startPosition(rules, firstSide(setup, chance, match)));
  if (!game.position.toMove) {
    throw new GameError('impossible', phrase('already-over'));
  }
  const choosing =
    first === 'rps' && !position && SIDES.every((side) => startSeats[side].kind === 'human');
  return { id: newId(chance), revision: 0, game, first, startSeats, choosing };
}

/** A player's wins in the match, this game included once it is over. */
export function winsOf(state: TableState, { number }: Player): number {
  const seats = seatsOf(state);
  const side = seats.south.number === number ? 'south' : 'north';
  const won = state.first === 'alternate' && winnerOf(state.game.position) === side;
  return seats[side].wins + (won ? 1 : 0);
}

function firstSide({ first, seats }: Setup, chance: Chance, match: TableState | undefined): Side {
  if (first === 'random' || first === 'rps') return pick(chance.random, SIDES);
  if (first !== 'alternate') return first;
  if (!match) return 'south';
  const starter = match.startSeats[opponent(match.game.start.toMove ?? 'north')];
  return seats.south.number === starter.number ? 'south' : 'north';
}

/** Like 20261225-143005-k3f9. The time is UTC, so that ids sort by age. */
function newId({ random, date }: Chance): string {
  const time = date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const salt = Math.floor(random() * 36 ** 4).toString(36);
  return `${time}-${salt.padStart(4, '0')}`;
}

/** The same seat with another kind of player in it. A computer goes by its level's name. */
export function recast(player: Player, kind: PlayerKind): Player {
  if (kind === player.kind) return player;
  const name = isLevel(kind)
    ? kind.replace(/./, (first) => first.toUpperCase())
    : `Player ${player.number}`;
  return { ...player, kind, name };
}
