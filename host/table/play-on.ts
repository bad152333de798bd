// Playing on from a point in a saved game, as a new game with the same past.

import { type Action, newGame, opponent, playAll, SIDES, type Side } from '../engine/index.ts';
import { type Chance, openGame } from './opening.ts';
import type { Past, Player, Seats, Setup, TableState } from './table.ts';
import { guestsOf, isLevel, seatsOf } from './table.ts';

/**
 * The setup that brings back `saved` after `moves`, at a table whose present state is `now`. Its
 * seats and position are those at that point, which is what a guest is asked to agree to.
 */
export function playOnSetup(saved: TableState, moves: readonly Action[], now: TableState): Setup {
  const { rules, start } = saved.game;
  const game = playAll(newGame(rules, start), moves);
  const seats = reseated(seatsOf({ ...saved, game }), now.startSeats);
  return { rules, seats, first: saved.first, position: game.position, past: { start, moves } };
}

/**
 * Opens a game that has a past. A match's score is the one in the setup, as it stood before that
 * game, so no win counts twice. Throws a `GameError` if nothing is left to play.
 */
export function openPlayedOn(setup: Setup, { start, moves }: Past, chance: Chance): TableState {
  const game = playAll(newGame(setup.rules, start), moves);
  // To exchange the seats once more is to undo a swap.
  const startSeats = seatsOf({ game, startSeats: setup.seats });
  const opened = { ...openGame(setup, chance), game, startSeats, revision: moves.length };
  return guestsOf(opened).length > 0 ? { ...opened, inherited: true } : opened;
}

/**
 * An invite belongs to a player's number at this table, and not to a game. So a guest who is here
 * now keeps a seat, and a saved game's guest who is not is played for at this board.
 */
function reseated(saved: Seats, now: Seats): Seats {
  const atThisBoard = (player: Player): Player =>
    player.kind === 'remote' ? { ...player, kind: 'human' } : player;
  const guestsSide = SIDES.find((side) => now[side].kind === 'remote');
  if (!guestsSide) return { south: atThisBoard(saved.south), north: atThisBoard(saved.north) };

  const guest = now[guestsSide];
  const likeness = ({ kind, name, number }: Player): number =>
    (kind === 'remote' ? 8 : 0) +
    (name === guest.name ? 4 : 0) +
    (isLevel(kind) ? 2 : 0) +
    (number === guest.number ? 1 : 0);
  const side = likeness(saved.south) > likeness(saved.north) ? 'south' : 'north';
  const other = now[opponent(guestsSide)];
  const seats = side === 'south' ? { south: guest, north: other } : { south: other, north: guest };
  const samePeople = SIDES.every((each) => seats[each].name === saved[each].name);
  const scored = (each: Side): Player => ({
    ...seats[each],
    wins: samePeople ? saved[each].wins : 0,
  });
  return { south: scored('south'), north: scored('north') };
}
