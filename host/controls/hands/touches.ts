import { Alarm, type Clock } from '../../base/clock.ts';
import type { SensorTimings } from '../settings.ts';

export type TouchStage = 'flicker' | 'hand' | 'dwell' | 'stuck' | 'gone';

/** A heap of seeds or a faulty sensor must not keep the board from being armed for ever. */
const STUCK_MS = 8000;

/**
 * One stay of something over one sensor, with the gaps in its signal bridged. Only the time for
 * which the signal was really there counts, so flicker cannot stretch a drop into a dwell.
 */
export class Touch {
  readonly since: number;
  readonly #clock: Clock;
  readonly #timings: SensorTimings;
  readonly #reached: (stage: TouchStage) => void;
  readonly #alarm: Alarm;
  readonly #ahead: [TouchStage, number][];
  #stage: TouchStage = 'flicker';
  #activeMs = 0;

  constructor(clock: Clock, timings: SensorTimings, reached: (stage: TouchStage) => void) {
    this.since = clock.now();
    this.#clock = clock;
    this.#timings = timings;
    this.#reached = reached;
    this.#alarm = new Alarm(clock);
    this.#ahead = [
      ['hand', timings.flickerMs],
      ['dwell', timings.dwellMs],
      ['stuck', Math.max(STUCK_MS, 3 * timings.gestureMs)],
    ];
  }

  get stage(): TouchStage {
    return this.#stage;
  }

  down(): void {
    const began = this.#clock.now() - this.#activeMs;
    const wait = (): void => {
      const ms = this.#ahead[0]?.[1];
      if (ms === undefined) return;
      this.#alarm.set(began + ms - this.#clock.now(), () => {
        this.#reach(ms);
        wait();
      });
    };
    this.#alarm.clear();
    wait();
  }

  up(heldMs: number): void {
    this.#activeMs += heldMs;
    this.#alarm.set(this.#timings.flickerMs, () => {
      this.#stage = 'gone';
      this.#reached('gone');
    });
    this.#reach(this.#activeMs);
  }

  forget(): void {
    this.#alarm.clear();
  }

  #reach(activeMs: number): void {
    for (let next = this.#ahead[0]; next && next[1] <= activeMs; next = this.#ahead[0]) {
      this.#ahead.shift();
      this.#stage = next[0];
      this.#reached(next[0]);
    }
  }
}
