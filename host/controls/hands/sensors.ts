import type { Clock } from '../../base/clock.ts';
import { lightOfInput, type PitEvent } from '../../board/board.ts';
import { type Hollow, sideOf } from '../../engine/index.ts';
import type { Filling } from '../scene.ts';
import type { SensorTimings } from '../settings.ts';
import { GestureTimer, type HandListener, type HandReader } from './hand-reader.ts';
import { Touch, type TouchStage } from './touches.ts';

/** Reads touches, dwells and gestures from sensors that notice a hand and nothing more. */
export class Sensors implements HandReader {
  readonly #clock: Clock;
  readonly #timings: SensorTimings;
  readonly #listener: HandListener;
  readonly #gestureTimer: GestureTimer;
  readonly #touches = new Map<Hollow, Touch>();
  /** A dwell that waits to see whether the other hand in its row is a brush or half a gesture. */
  #doubtful: Hollow | undefined;

  constructor(clock: Clock, timings: SensorTimings, listener: HandListener) {
    this.#clock = clock;
    this.#timings = timings;
    this.#listener = listener;
    this.#gestureTimer = new GestureTimer(clock, listener);
  }

  get held(): Hollow[] {
    return this.#at('hand', 'dwell');
  }

  get filling(): Filling | undefined {
    if (this.#gestureTimer.filling) return this.#gestureTimer.filling;
    const [hollow] = this.#at('hand');
    const from = hollow === undefined ? undefined : this.#touches.get(hollow)?.since;
    if (hollow === undefined || from === undefined) return undefined;
    return { hollows: [hollow], from, until: from + this.#timings.dwellMs };
  }

  handlePit(event: PitEvent): void {
    const hollow = lightOfInput(event.input);
    if (event.type === 'up') {
      this.#touches.get(hollow)?.up(event.heldMs);
      return;
    }
    const touch =
      this.#touches.get(hollow) ??
      new Touch(this.#clock, this.#timings, (stage) => this.#reached(hollow, stage));
    this.#touches.set(hollow, touch);
    touch.down();
  }

  release(): void {
    for (const touch of this.#touches.values()) touch.forget();
    this.#touches.clear();
    this.#gestureTimer.clear();
    this.#doubtful = undefined;
  }

  #at(...stages: TouchStage[]): Hollow[] {
    return [...this.#touches]
      .filter(([, touch]) => stages.includes(touch.stage))
      .map(([hollow]) => hollow);
  }

  #reached(hollow: Hollow, stage: TouchStage): void {
    if (stage === 'hand') this.#listener.touch(hollow);
    else if (stage === 'dwell') this.#dwell(hollow);
    else if (stage === 'gone') {
      this.#touches.delete(hollow);
      this.#gestureTimer.lift(hollow);
      this.#listener.leave(hollow);
    }
    const doubtful = this.#doubtful;
    if (
      doubtful !== undefined &&
      !this.#at('hand').some((other) => other !== doubtful && sideOf(other) === sideOf(doubtful))
    ) {
      this.#doubtful = undefined;
      this.#listener.pick(doubtful);
    }
    this.#listener.changed();
  }

  #dwell(hollow: Hollow): void {
    const dwelling = this.#at('dwell').filter((other) => sideOf(other) === sideOf(hollow));
    this.#doubtful = dwelling.length === 1 ? hollow : undefined;
    if (dwelling.length > 1)
      this.#gestureTimer.begin(dwelling, this.#timings.gestureMs - this.#timings.dwellMs);
  }
}
