import { Alarm, type Clock } from '../../base/clock.ts';
import type { PitEvent } from '../../board/board.ts';
import type { Hollow } from '../../engine/index.ts';
import type { Filling } from '../scene.ts';
import { type Gesture, gestureOf } from './gestures.ts';

/** What a hand did, whether buttons or sensors noticed it. */
export interface HandListener {
  /** `held`, `filling` or `quiet` may have changed. */
  changed(): void;
  /** A hand has arrived at a pit. */
  touch(hollow: Hollow): void;
  /** It meant that pit: a tap on a button, or a dwell over a sensor. */
  pick(hollow: Hollow): void;
  /** It has stayed on a button, alone, for too long to be a tap. */
  hold(hollow: Hollow): void;
  leave(hollow: Hollow): void;
  /** Several pits were meant at once, so none of them is. */
  fumble(hollow: Hollow): void;
  gesture(gesture: Gesture, hollows: readonly Hollow[]): void;
}

/** Reads what hands do from the downs and ups of one kind of input. */
export interface HandReader {
  readonly held: readonly Hollow[];
  readonly filling: Filling | undefined;
  handlePit(event: PitEvent): void;
  /** Forgets every press, as when the board is lost. */
  release(): void;
}

/** Watches for the two pits of a gesture to be held for long enough. */
export class GestureTimer {
  readonly #clock: Clock;
  readonly #listener: HandListener;
  readonly #alarm: Alarm;
  #filling: Filling | undefined;

  constructor(clock: Clock, listener: HandListener) {
    this.#clock = clock;
    this.#listener = listener;
    this.#alarm = new Alarm(clock);
  }

  get filling(): Filling | undefined {
    return this.#filling;
  }

  /** Starts over with these pits, if they are a gesture. */
  begin(hollows: readonly Hollow[], ms: number): void {
    this.clear();
    const gesture = gestureOf(hollows);
    if (!gesture) return;
    const from = this.#clock.now();
    this.#filling = { hollows, from, until: from + ms };
    this.#alarm.set(ms, () => {
      this.clear();
      this.#listener.gesture(gesture, hollows);
      this.#listener.changed();
    });
  }

  lift(hollow: Hollow): void {
    if (this.#filling?.hollows.includes(hollow)) this.clear();
  }

  clear(): void {
    this.#alarm.clear();
    this.#filling = undefined;
  }
}
