import type { Clock } from '../../base/clock.ts';
import type { Update } from '../../table/table.ts';
import { Projector } from '../playback.ts';
import type { Activity } from '../scene.ts';
import type { PlayMode } from './play-mode.ts';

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

  next(): void {
    this.finish();
  }

  finish(): void {
    this.#projector.clear();
  }

  stop(): void {
    this.finish();
  }
}
