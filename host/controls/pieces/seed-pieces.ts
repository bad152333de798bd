import type { Clock } from '../../base/clock.ts';
import type { Hollow } from '../../engine/index.ts';
import { playablePits, playsHere, type Table, type Update } from '../../table/table.ts';
import type { Activity } from '../scene.ts';
import { ChoreList } from './chore-list.ts';
import type { PlayMode } from './play-mode.ts';

/** With real seeds and buttons, each chore stays lit until a press says that it is done. */
export class SeedPieces implements PlayMode {
  readonly #table: Table;
  readonly chores: ChoreList;

  constructor(table: Table, clock: Clock) {
    this.#table = table;
    this.chores = new ChoreList(table.state.game, clock);
  }

  get activity(): Activity | undefined {
    const { chore, since } = this.chores;
    return chore && { type: 'chore', chore, since, owed: this.#owed };
  }

  get #owed(): boolean {
    const { state } = this.#table;
    const { toMove } = state.game.position;
    return !(this.chores.onlyPlainPath && toMove && playsHere(state, toMove));
  }

  follow(update: Update): void {
    this.chores.follow(update);
  }

  pick(hollow: Hollow): boolean {
    const { chore } = this.chores;
    if (!chore) return false;
    if (!this.#owed && playablePits(this.#table.state).includes(hollow)) return false;
    if (chore.type !== 'call' || chore.hollow === hollow) this.next();
    return true;
  }

  next(): void {
    this.chores.next();
  }

  finish(): void {
    this.chores.finish();
  }

  stop(): void {}
}
