import type { Clock } from '../../base/clock.ts';
import type { Update } from '../../table/table.ts';
import { Playback } from '../playback.ts';
import type { Activity } from '../scene.ts';
import type { PlayMode } from './play-mode.ts';

/** With lights for seeds, a move plays itself out, and the next may cut it short. */
export class LightPieces implements PlayMode {
  readonly #playback: Playback;
  readonly #pace: () => number;

  constructor(clock: Clock, pace: () => number, changed: () => void) {
    this.#playback = new Playback(clock, changed);
    this.#pace = pace;
  }

  get activity(): Activity | undefined {
    return this.#playback.activity;
  }

  follow({ event }: Update): void {
    if (event.type === 'move') this.#playback.show('sowing', event, this.#pace());
    else this.finish();
  }

  next(): void {
    this.finish();
  }

  finish(): void {
    this.#playback.clear();
  }

  stop(): void {
    this.finish();
  }
}
