import type { Source } from '../base/emitter.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Action, Hollow } from '../engine/index.ts';
import {
  type Game,
  hollowOf,
  isSwapped,
  legalPits,
  type Ply,
  type Position,
  type Rules,
  SIDES,
  type Side,
  type Winner,
} from '../engine/index.ts';

/** The ladder of computer opponents, weakest first. */
export const LEVELS = [
  'chick',
  'beginner',
  'frog',
  'penguin',
  'casual',
  'monkey',
  'fox',
  'strong',
  'lion',
  'master',
] as const;
export type Level = (typeof LEVELS)[number];

export const PLAYER_KINDS = ['human', 'remote', ...LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export const MAX_WINS = 999_999;

export interface Player {
  /** 1 first sat South and 2 North. The number stays with the player through every swap. */
  readonly number: 1 | 2;
  readonly name: string;
  readonly kind: PlayerKind;
  /** Games won earlier in this match. */
  readonly wins: number;
}

export type Seats = Readonly<Record<Side, Player>>;

export const FIRSTS = ['random', 'rps', 'alternate', 'south', 'north'] as const;
/** How the side that starts a game is chosen. */
export type First = (typeof FIRSTS)[number];

export interface Past {
  readonly start: Position;
  readonly moves: readonly Action[];
}

/** What a new game is made from. */
export interface Setup {
  readonly rules: Rules;
  readonly seats: Seats;
  readonly first: First;
  /** A set-up position, which also says who starts. */
  readonly position?: Position;
  /** To play on from a saved game: how it came to `position`. */
  readonly past?: Past;
}

export interface TableState {
  readonly id: string;
  /** Counts the changes to this game, undos too. With `id`, it names one moment for good. */
  readonly revision: number;
  readonly game: Game;
  readonly first: First;
  /** Who sat where at the start. `seatsOf` says who sits where now. */
  readonly startSeats: Seats;
  /** Rock-paper-scissors has yet to say who starts. Until it has, no move is accepted. */
  readonly choosing: boolean;
  /** The id of the unfinished game that this one took the place of, until a person moves. */
  readonly setAside?: string;
  /** The saved game that a take-back brings back, once this one has no move left to take back. */
  readonly replaced?: string;
  /** It is played on from a saved game, and no guest has moved since. A record does not keep this. */
  readonly inherited?: boolean;
  /** What one player has asked for, and the other has yet to agree to. */
  readonly request?: PendingRequest;
  /** The players at another host who are out of reach. */
  readonly away?: readonly Player['number'][];
  /** At a table that is decided elsewhere: the players who sit at this end. */
  readonly here?: readonly Player['number'][];
  /** Why a guest has no seat there. */
  readonly unseated?: Unseated;
  readonly inClass?: InClass;
}

/** What a teacher can switch off. */
export interface Aids {
  readonly hints: boolean;
  /** With them go redo, and playing on from an earlier move. */
  readonly takeBacks: boolean;
}

/** A table in a class. */
export interface InClass extends Aids {
  /** What the pupils call it. */
  readonly title: string;
  /** The id of the last game from the teacher that was started here. */
  readonly obeyed?: string;
  /** The class's id, once the table has heard from the teacher. */
  readonly class?: string;
  /** The id of the tournament's pairing that this game is for. */
  readonly pairing?: string;
}

/** The invite is no longer good, the host has given its seat to somebody else, or this end is too old to read the host. */
export type Unseated = 'void' | 'taken' | 'outdated';

/** Whether the game as last seen from this end may be long gone. */
export function isCutOff({ unseated }: TableState): boolean {
  return unseated === 'void' || unseated === 'outdated';
}

export type Command =
  | { readonly type: 'move'; readonly pit: number }
  | { readonly type: 'swap' }
  | { readonly type: 'first'; readonly side: Side }
  /** `name` is a checked one. It holds for the whole game, and is no change to take back. */
  | { readonly type: 'rename'; readonly player: Player['number']; readonly name: string }
  /** Without a `side`, it is the sender's own or, of two, the one to move. */
  | { readonly type: 'resign'; readonly side?: Side }
  | Proposal;

/** A command that concerns both players. */
export type Proposal =
  | { readonly type: 'undo' | 'redo' | 'draw' }
  /** What `setup` leaves out stays as it is in the present game. */
  | { readonly type: 'new'; readonly setup?: Partial<Setup> };

export interface PendingRequest {
  readonly command: Proposal;
  readonly by: Player['number'];
}

/** One moment at a table. */
export type Moment = Pick<TableState, 'id' | 'revision'>;

export interface Origin {
  readonly via: 'board' | 'terminal' | 'app' | 'mqtt' | 'remote' | 'computer' | 'teacher';
  /** The remote player who sent it. Everything else speaks for the people at this host. */
  readonly player?: Player['number'];
  /** What the sender was looking at. If the table has moved on since, the command is refused. */
  readonly seen?: Moment;
}

export type Outcome = { readonly ok: true } | { readonly ok: false; readonly reason: Phrase };

export function refused(reason: Phrase): Outcome {
  return { ok: false, reason };
}

/** One revision of a game. Its opening state and its changes, in order, are the whole game. */
export type Change =
  | { readonly type: 'play'; readonly action: Action }
  | { readonly type: 'undo'; readonly plies: number }
  | { readonly type: 'first'; readonly side: Side }
  /** A resignation or an agreed draw. `null` takes it back. */
  | { readonly type: 'verdict'; readonly verdict: Winner | null };

export type TableEvent =
  | Ply
  | { readonly type: 'start' }
  /** A request, a name, who is away or what is allowed has changed. The game has not. */
  | { readonly type: 'status' }
  /** Some changes were missed on their way from another host, or made by the board alone. */
  | { readonly type: 'jump' }
  | Exclude<Change, { type: 'play' }>;

export interface Update {
  readonly state: TableState;
  readonly event: TableEvent;
  readonly via: Origin['via'];
  /** Why the table has gone to another game or a later moment, where the event cannot tell. */
  readonly cause?: 'brought-back' | 'taken-over' | 'from-teacher';
}

/** Owns a game. Every input is a command to it, and every output follows its updates. */
export interface Table {
  readonly state: TableState;
  readonly updates: Source<Update>;
  /** What a listener to `updates` threw. The change stands, and the other listeners still get it. */
  readonly faults: Source<unknown>;
  /** Never rejects. A refused command changes nothing. */
  send(command: Command, origin: Origin): Promise<Outcome>;
  /** What the game is saved under, if this host saves it. */
  readonly savedAs?: string | undefined;
  /** Goes back to a saved game as it was left, unless others have a say here. Says whether it did. */
  reopen?(savedAs: string): boolean;
  /** Makes changes that followed that moment somewhere else, unless others have a say here. Says whether it did. */
  catchUp?(from: Moment, changes: readonly Change[]): boolean;
}

/** A table that this host decides. */
export interface HostedTable extends Table {
  setAway(players: readonly Player['number'][]): void;
  setInClass(inClass: InClass): void;
}

export function allows({ inClass }: Pick<TableState, 'inClass'>, aid: keyof Aids): boolean {
  return inClass?.[aid] ?? true;
}

export function isLevel(kind: PlayerKind): kind is Level {
  return kind !== 'human' && kind !== 'remote';
}

export function seatsOf({ game, startSeats }: Pick<TableState, 'game' | 'startSeats'>): Seats {
  return isSwapped(game) ? { south: startSeats.north, north: startSeats.south } : startSeats;
}

export function isComputersTurn(state: TableState): boolean {
  const { toMove } = state.game.position;
  return toMove !== null && isLevel(seatsOf(state)[toMove].kind);
}

/** The players who sit at another host. */
export function guestsOf({ startSeats }: Pick<TableState, 'startSeats'>): Player[] {
  return Object.values(startSeats).filter(({ kind }) => kind === 'remote');
}

/** Whether a person at this host plays that side. */
export function playsHere(state: TableState, side: Side): boolean {
  const { number, kind } = seatsOf(state)[side];
  return state.here ? state.here.includes(number) : kind === 'human';
}

/** The side of the one person here, in a game against another board. */
export function ownSide(state: TableState): Side | undefined {
  return guestsOf(state).length > 0 ? SIDES.find((side) => playsHere(state, side)) : undefined;
}

/** The pits that someone at this host may play now. */
export function playablePits(state: TableState): Hollow[] {
  const { position } = state.game;
  const side = position.toMove;
  if (!side || !playsHere(state, side)) return [];
  return legalPits(position, state.game.rules).map((pit) => hollowOf(side, pit));
}

/** What to call the player of a side. */
export type Namer = (side: Side) => string;

export function namerOf(state: Pick<TableState, 'game' | 'startSeats'>): Namer {
  const seats = seatsOf(state);
  return (side) => seats[side].name;
}

export function sameMoment(a: Moment, b: Moment): boolean {
  return a.id === b.id && a.revision === b.revision;
}
