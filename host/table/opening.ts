import { phrase } from '../base/phrase.ts';
import { pick, type Random } from '../base/random.ts';
import {
  GameError,
  newGame,
  opponent,
  SIDES,
  type Side,
  seedsProblem,
  startPosition,
  winnerOf,
} from '../engine/index.ts';
import { computerName, defaultName } from './player-name.ts';
import { wasPlayed } from './record.ts';
import {
  guestsOf,
  isLevel,
  MAX_WINS,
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
  south: { number: 1, name: defaultName(1), kind: 'human', wins: 0 },
  north: { number: 2, name: defaultName(2), kind: 'human', wins: 0 },
};

/**
 * A new game. A match (`first: 'alternate'`) between the same two carries on from the `previous`
 * game: the other player starts, and the score is kept. Throws a `GameError` if no game can be
 * played from the setup.
 */
export function openGame(setup: Setup, chance: Chance, previous?: TableState): TableState {
  const { rules, first, position } = setup;
  // Even with a position, for the rules go on to the next game and into rule files.
  const problem = seedsProblem(rules.seeds);
  if (problem) throw new GameError('impossible', problem);
  const match = first === 'alternate' ? matchSoFar(setup.seats, previous) : undefined;
  const seated = (side: Side): Player => ({ ...setup.seats[side], wins: match?.wins[side] ?? 0 });
  const startSeats = { south: seated('south'), north: seated('north') };
  const game = newGame(rules, position ?? startPosition(rules, firstSide(setup, chance, match)));
  if (!game.position.toMove) {
    throw new GameError('impossible', phrase('already-over'));
  }
  const choosing = first === 'rps' && !position && canToss(startSeats);
  return {
    id: newId(chance),
    revision: 0,
    game,
    first,
    startSeats,
    choosing,
    ...settingAside(previous),
  };
}

/** What a new game's state says of the one that it replaces, which is kept under the name `savedAs`. */
function settingAside(
  previous: TableState | undefined,
  savedAs = previous?.id,
): Pick<TableState, 'setAside'> {
  return previous?.game.position.toMove && wasPlayed(previous) ? { setAside: savedAs } : {};
}

/** `opened`, as it takes the place of `previous`. Neither may have a guest, if that is to come back. */
export function replacing(
  opened: TableState,
  previous: TableState,
  savedAs: string | undefined,
): TableState {
  const isShared = guestsOf(opened).length + guestsOf(previous).length > 0;
  const { plies, position } = previous.game;
  const replaced = plies.length > 0 || position.verdict ? savedAs : previous.replaced;
  return {
    ...opened,
    ...settingAside(previous, savedAs),
    ...(!isShared && replaced && { replaced }),
  };
}

/** Rock-paper-scissors needs two people at one board. */
export function canToss(seats: Seats): boolean {
  return SIDES.every((side) => seats[side].kind === 'human');
}

/** By the sides of the next game. */
interface Match {
  readonly wins: Readonly<Record<Side, number>>;
  readonly starter: Side;
}

/** A player is known by name and kind, on whichever side. With anyone new, it is a new match. */
function matchSoFar(seats: Seats, previous: TableState | undefined): Match | undefined {
  if (previous?.first !== 'alternate') return undefined;
  const { south, north } = previous.startSeats;
  const [kept, crossed] = [
    { south, north },
    { south: north, north: south },
  ];
  // Two of one name are told apart by their numbers.
  const earlier = (seats.south.number === south.number ? [kept, crossed] : [crossed, kept]).find(
    (pair) =>
      SIDES.every(
        (side) => pair[side].name === seats[side].name && pair[side].kind === seats[side].kind,
      ),
  );
  if (!earlier) return undefined;
  const next = previous.startSeats[opponent(previous.game.start.toMove ?? 'north')];
  return {
    wins: { south: winsOf(previous, earlier.south), north: winsOf(previous, earlier.north) },
    starter: earlier.south === next ? 'south' : 'north',
  };
}

/** A player's wins in the match, this game included once it is over. */
export function winsOf(state: TableState, { number }: Player): number {
  const seats = seatsOf(state);
  const side = seats.south.number === number ? 'south' : 'north';
  const won = state.first === 'alternate' && winnerOf(state.game.position) === side;
  return Math.min(seats[side].wins + (won ? 1 : 0), MAX_WINS);
}

function firstSide({ first }: Setup, chance: Chance, match: Match | undefined): Side {
  if (first === 'random' || first === 'rps') return pick(chance.random, SIDES);
  return first === 'alternate' ? (match?.starter ?? 'south') : first;
}

/** Like 20261225-143005-k3f9. The time is UTC, so that ids sort by age. */
function newId({ random, date }: Chance): string {
  const time = date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const salt = Math.floor(random() * 36 ** 4).toString(36);
  return `${time}-${salt.padStart(4, '0')}`;
}

/** The same seat with another kind of player in it. A computer is named after its level. */
export function recast(player: Player, kind: PlayerKind): Player {
  if (kind === player.kind) return player;
  const name = isLevel(kind) ? computerName(kind) : defaultName(player.number);
  return { ...player, kind, name };
}
