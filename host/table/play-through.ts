import {
  checkMove,
  earlierPositions,
  type Move,
  makeMove,
  type playMove,
  workingCopy,
} from '../engine/index.ts';
import { applyChange } from './changes.ts';
import type { Change, TableState } from './table.ts';

const NO_STEPS: Move['steps'] = [];

/** As `playMove`, but the move has no steps, so it cannot be shown. */
export const skimMove: typeof playMove = (rules, before, pit, earlier) => {
  const side = checkMove(rules, before, pit);
  const after = workingCopy(before);
  const ending = makeMove(rules, after, pit, earlier);
  return { type: 'move', side, pit, steps: NO_STEPS, before, after, ending };
};

/**
 * Takes a record's changes one by one. `applyChange` copies the whole game for each, which costs
 * more than a move does, so plain moves are added to one list in place.
 */
export class PlayThrough {
  readonly #play: typeof playMove;
  #state: TableState;
  #game;
  #moves = 0;

  constructor(opening: TableState, play: typeof playMove) {
    this.#play = play;
    this.#state = opening;
    this.#game = { ...opening.game, plies: [...opening.game.plies] };
  }

  /** It holds only until the next change. */
  get state(): TableState {
    return { ...this.#state, game: this.#game, revision: this.#state.revision + this.#moves };
  }

  /** Throws a `GameError` if the change is not allowed. */
  apply(change: Change): void {
    const game = this.#game;
    const isPlain = !this.#state.choosing && game.undone.length === 0;
    if (isPlain && change.type === 'play' && change.action !== 'swap') {
      const move = this.#play(game.rules, game.position, change.action, earlierPositions(game));
      game.plies.push(move);
      game.position = move.after;
      this.#moves++;
      return;
    }
    this.#state = applyChange(this.state, change).state;
    this.#game = { ...this.#state.game, plies: [...this.#state.game.plies] };
    this.#moves = 0;
  }
}
