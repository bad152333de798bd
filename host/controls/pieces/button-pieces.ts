// The three ways to play differ in how a move is shown, and in when the next may be made.
import type { Clock } from '../../base/clock.ts';
import { type Hollow, legalPits, pitOf, sideOf } from '../../engine/index.ts';
import { playsHere, type Table, type Update } from '../../table/table.ts';
import { Projector } from '../playback.ts';
import type { Activity } from '../scene.ts';
import { Guide } from './guide.ts';

export interface PlayMode {
  /** What the board shows instead of resting. */
  readonly activity: Activity | undefined;
  follow(update: Update): void;
  touch?(hollow: Hollow): void;
  /** Whether any hand is over the board. */
  sense?(hands: boolean): void;
  /** Returns true if the pick was used up, and must not become a move. */
  pick?(hollow: Hollow): boolean;
  /** Takes the present chore as done. */
  next?(): void;
  /** Takes every seed as right. */
  finish(): void;
  stop(): void;
}

/** With lights for seeds, a move plays itself out, and the next may cut it short. */
export class LightPieces implements PlayMode {
  readonly #projector: Projector;
  readonly #pace: () => number;

  constructor(clock: Clock, pace: () => number, changed: () => void) {
    this.#projector = new Projector(clock, changed);
    this.#pace = pace;
  }

  get activity(): Activity | undefined {
    return this.#projector.activity;
  }

  follow({ event }: Update): void {
    if (event.type === 'move') this.#projector.show('sowing', event, this.#pace());
    else this.finish();
  }

  finish(): void {
    this.#projector.clear();
  }

  stop(): void {
    this.finish();
  }
}

/** With real seeds and buttons, each chore stays lit until a press says that it is done. */
export class SeedPieces implements PlayMode {
  readonly #table: Table;
  readonly #guide: Guide;

  constructor(table: Table, clock: Clock) {
    this.#table = table;
    this.#guide = new Guide(table.state.game, clock);
  }

  get activity(): Activity | undefined {
    const { chore, since } = this.#guide;
    return chore && { type: 'chore', chore, since, owed: this.#owed };
  }

  get #owed(): boolean {
    const { state } = this.#table;
    const { toMove } = state.game.position;
    return !(this.#guide.onlyPlainPath && toMove && playsHere(state, toMove));
  }

  follow(update: Update): void {
    this.#guide.follow(update);
  }

  pick(hollow: Hollow): boolean {
    const { chore } = this.#guide;
    if (!chore) return false;
    const { position } = this.#table.state.game;
    if (
      !this.#owed &&
      position.toMove === sideOf(hollow) &&
      legalPits(position).includes(pitOf(hollow))
    )
      return false;
    if (chore.type !== 'call' || chore.hollow === hollow) this.next();
    return true;
  }

  next(): void {
    this.#guide.next();
  }

  finish(): void {
    this.#guide.finish();
  }

  stop(): void {}
}
