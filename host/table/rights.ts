// Who may do what at a table.

import { phrase } from '../base/phrase.ts';
import { GameError } from '../engine/index.ts';
import {
  isLevel,
  type Origin,
  type PendingRequest,
  type Player,
  type Retraction,
  seatsOf,
  type TableState,
} from './table.ts';

function speaksFor(origin: Origin, player: Player): boolean {
  if (origin.via === 'remote') return player.kind === 'remote' && player.number === origin.player;
  return origin.via === 'computer' ? isLevel(player.kind) : player.kind === 'human';
}

/** Throws a `GameError` unless the sender plays the side to move. */
export function checkTurn(state: TableState, origin: Origin): void {
  const { toMove } = state.game.position;
  const player = toMove && seatsOf(state)[toMove];
  if (player && !speaksFor(origin, player))
    throw new GameError('out-of-turn', phrase('not-your-turn', { name: player.name }));
}

/**
 * Where the two players are at different hosts, neither may take back or start over alone. Gives
 * the request to put to the other, or nothing if the command may go ahead.
 */
export function requestFor(
  state: TableState,
  command: Retraction,
  origin: Origin,
): PendingRequest | undefined {
  const players = Object.values(seatsOf(state));
  const asker = players.find((player) => speaksFor(origin, player));
  const others = players.filter((player) => !speaksFor(origin, player) && !isLevel(player.kind));
  if (others.length === 0) return undefined;
  if (!asker) throw new GameError('out-of-turn', phrase('players-only'));
  const { request } = state;
  // To ask for a new game of another kind is to make a new offer, not to accept this one.
  const accepts =
    request?.command.type === command.type && !(command.type === 'new' && command.setup);
  return accepts && request.by !== asker.number ? undefined : { command, by: asker.number };
}
