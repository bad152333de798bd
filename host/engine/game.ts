import { phrase } from '../base/phrase.ts';
import { type Ending, endingOf, settle } from './ending.ts';
import { GameError } from './errors.ts';
import { moveInGame, type Ply, type Swap } from './history.ts';
import { type Move, playMove } from './move.ts';
import { checkPosition, type Position, startPosition, type Winner } from './position.ts';
import { checkRules, type Rules } from './rules.ts';

/** What a player can do: sow a pit, by its number, or take the pie rule's swap. */
export type Action = number | 'swap';

/** A game and its history. It never changes: each function here gives a new one. */
export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly plies: readonly Ply[];
  readonly position: Position;
  /** What `redo` would play, in order. */
  readonly undone: readonly Action[];
}

/** A game that is changed in place, so that a list of moves need not copy its history at each one. */
export interface WorkingGame extends Game {
  readonly plies: Ply[];
  position: Position;
  undone: Action[];
}

export function workingGame(game: Game): WorkingGame {
  return { ...game, plies: game.plies.slice(), undone: game.undone.slice() };
}

export function newGame(rules: Rules, start: Position = startPosition(rules)): Game {
  const position = settle(checkRules(rules), checkPosition(start));
  return { rules, start: position, plies: [], position, undone: [] };
}

/** Throws a `GameError` if the action is not allowed. */
export function play(game: Game, action: Action): Game {
  const next = workingGame(game);
  playInPlace(next, action);
  return next;
}

/** As `play`. A refused action changes nothing. */
export function playInPlace(game: WorkingGame, action: Action, mover = playMove): Ply {
  const ply = action === 'swap' ? swap(game) : moveInGame(game, action, mover);
  game.plies.push(ply);
  if (ply.type === 'move') game.position = ply.after;
  if (action === game.undone[0]) game.undone.shift();
  else if (game.undone.length > 0) game.undone = [];
  return ply;
}

/** As `play`, and an error says which of the actions was wrong. */
export function playAll(start: Game, actions: readonly Action[]): Game {
  if (actions.length === 0) return start;
  const game = workingGame(start);
  for (const [index, action] of actions.entries())
    asMove(index + 1, action, () => playInPlace(game, action));
  return game;
}

/** Plays one move of a list, so that an error gives its number and how it was written. */
export function asMove(number: number, action: string | number, playIt: () => void): void {
  try {
    playIt();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(error.code, phrase('at-move', { number, action, why: error.reason }));
  }
}

/** Ends the game by a resignation or an agreed draw. It is no ply, and the seeds stay where they are. */
export function conclude(game: Game, verdict: Winner): Game {
  const { seeds, toMove } = game.position;
  if (!toMove) throw new GameError('game-over', phrase('game-over'));
  return { ...game, position: { seeds, toMove: null, verdict }, undone: [] };
}

/** The game as it stood before any resignation or agreed draw. */
export function withoutVerdict(game: Game): Game {
  if (!game.position.verdict) return game;
  return { ...game, position: game.plies.findLast(isMove)?.after ?? game.start };
}

function isMove(ply: Ply): ply is Move {
  return ply.type === 'move';
}

export type GameEnding = Ending | 'resignation' | 'agreement';

/** Why the game is over, if it is. */
export function endingOfGame({ rules, plies, position }: Game): GameEnding | undefined {
  if (position.toMove) return undefined;
  if (position.verdict) return position.verdict === 'draw' ? 'agreement' : 'resignation';
  return plies.findLast(isMove)?.ending ?? endingOf(rules, position) ?? 'repetition';
}

/** Takes back the last ply, and with it any verdict. */
export function undo(game: Game): Game {
  const earlier = workingGame(game);
  undoInPlace(earlier, 1);
  return earlier;
}

/** As `undo`, for one ply or more. */
export function undoInPlace(game: WorkingGame, count: number): void {
  if (count > game.plies.length) throw new GameError('nothing-to-undo', phrase('nothing-to-undo'));
  const taken = game.plies.slice(game.plies.length - count);
  game.position = taken.find(isMove)?.before ?? withoutVerdict(game).position;
  game.plies.length -= count;
  game.undone.unshift(...taken.map(actionOf));
}

/** The game as it stood after its first `count` plies, with no verdict and nothing to redo. */
export function afterPlies(game: Game, count: number): Game {
  const plies = game.plies.slice(0, count);
  return { ...game, plies, position: plies.findLast(isMove)?.after ?? game.start, undone: [] };
}

export function redo(game: Game): Game {
  return play(game, nextRedo(game));
}

export function nextRedo({ undone: [action] }: Game): Action {
  if (!action) throw new GameError('nothing-to-redo', phrase('nothing-to-redo'));
  return action;
}

export function actionOf(ply: Ply): Action {
  return ply.type === 'swap' ? 'swap' : ply.pit;
}

/** The first player's whole first turn has been played, and nothing else. */
export function canSwap({ rules, start, plies, position }: Game): boolean {
  if (!rules.pie || !position.toMove || position.toMove === start.toMove) return false;
  return plies.every((ply) => ply.side === start.toMove);
}

/** Whether each player now has the side that the other began on. */
export function isSwapped({ start, plies }: Game): boolean {
  // A swap can only be the second player's first ply.
  return plies.find(({ side }) => side !== start.toMove)?.type === 'swap';
}

function swap(game: Game): Swap {
  const side = game.position.toMove;
  if (!side) throw new GameError('game-over', phrase('game-over'));
  if (canSwap(game)) return { type: 'swap', side };
  throw new GameError('no-swap', phrase(game.rules.pie ? 'too-late-to-swap' : 'no-pie-rule'));
}
