// Who will play, while a page is still choosing.
import { opponent, type Side } from '../../../engine/index.ts';
import { recast, TWO_HUMANS } from '../../../table/opening.ts';
import { DEFAULT_PLAYER_NAMES, defaultName } from '../../../table/player-name.ts';
import { isLevel, type Player, type PlayerKind, type Seats } from '../../../table/table.ts';

/** Each has a name of its own, so that a look at the computers does not lose a friend's. */
type Role = 'human' | 'remote' | 'computer';

interface Chair {
  readonly kind: PlayerKind;
  readonly names: Readonly<Partial<Record<Role, string>>>;
  /** What a person who gives no name is called here. */
  readonly unnamed: string;
}

export interface Seating extends Readonly<Record<Side, Chair>> {
  /** The side of whoever is choosing. The other one is the opponent's. */
  readonly own: Side;
}

const roleOf = (kind: PlayerKind): Role => (isLevel(kind) ? 'computer' : kind);

export function seatingOf(seats: Seats): Seating {
  const { south, north } = seats;
  const [first, second] = [defaultName(1), defaultName(2)];
  // Progress and a match's score are kept by name, so a default name stays with whoever has it.
  const crossed = south.name === second || north.name === first;
  const chair = ({ kind, name }: Player, unnamed: string): Chair => ({
    kind,
    names: DEFAULT_PLAYER_NAMES.includes(name) ? {} : { [roleOf(kind)]: name },
    unnamed,
  });
  return {
    own: north.kind === 'human' && (south.kind !== 'human' || crossed) ? 'north' : 'south',
    south: chair(south, crossed ? second : first),
    north: chair(north, crossed ? first : second),
  };
}

/** As it was typed. It is empty if none was. */
export function givenName(seating: Seating, side: Side): string {
  const { kind, names } = seating[side];
  return names[roleOf(kind)] ?? '';
}

export function withGivenName(seating: Seating, side: Side, name: string): Seating {
  const chair = seating[side];
  const names = { ...chair.names, [roleOf(chair.kind)]: name };
  return { ...seating, [side]: { ...chair, names } };
}

export function withKind(seating: Seating, side: Side, kind: PlayerKind): Seating {
  return { ...seating, [side]: { ...seating[side], kind } };
}

export function withOwnSide(seating: Seating, own: Side): Seating {
  return own === seating.own
    ? seating
    : { own: opponent(seating.own), south: seating.north, north: seating.south };
}

export function seatsFrom(seating: Seating): Seats {
  const seat = (side: Side): Player => {
    const { kind, unnamed } = seating[side];
    const player = recast(TWO_HUMANS[side], kind);
    const name = givenName(seating, side).trim() || (isLevel(kind) ? player.name : unnamed);
    return { ...player, name };
  };
  return { south: seat('south'), north: seat('north') };
}
