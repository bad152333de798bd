import type { Cancel, Clock } from '../../base/clock.ts';
import { lightOfInput, type PitEvent } from '../../board/board.ts';
import { type Hollow, sideOf } from '../../engine/index.ts';
import type { Filling } from '../scene.ts';
import { BUTTON_MS } from '../timings.ts';
import { GestureTimer, type HandListener, type HandReader } from './hand-reader.ts';

interface Press {
  /** Too old for a tap: a hold, or a stuck button. Either way it must not hinder other presses. */
  old: boolean;
  /** The other pits of its row that were down with it. */
  readonly others: Set<Hollow>;
  readonly cancel: Cancel;
}

/** Reads taps, holds and gestures from buttons. */
export class Buttons implements HandReader {
  readonly #clock: Clock;
  readonly #listener: HandListener;
  readonly #gestureTimer: GestureTimer;
  readonly #presses = new Map<Hollow, Press>();

  constructor(clock: Clock, listener: HandListener) {
    this.#clock = clock;
    this.#listener = listener;
    this.#gestureTimer = new GestureTimer(clock, listener);
  }

  get held(): Hollow[] {
    return [...this.#presses].filter(([, press]) => !press.old).map(([hollow]) => hollow);
  }

  get filling(): Filling | undefined {
    return this.#gestureTimer.filling;
  }

  handlePit(event: PitEvent): void {
    const hollow = lightOfInput(event.input);
    if (event.type === 'down') this.#down(hollow);
    else this.#up(hollow, event.heldMs);
    this.#listener.changed();
  }

  release(): void {
    for (const press of this.#presses.values()) press.cancel();
    this.#presses.clear();
    this.#gestureTimer.clear();
  }

  #down(hollow: Hollow): void {
    const others = this.held.filter((other) => sideOf(other) === sideOf(hollow));
    for (const other of others) this.#presses.get(other)?.others.add(hollow);
    const press: Press = {
      old: false,
      others: new Set(others),
      cancel: this.#clock.after(BUTTON_MS.hold, () => {
        press.old = true;
        if (press.others.size === 0) this.#listener.hold(hollow);
        this.#listener.changed();
      }),
    };
    this.#presses.set(hollow, press);
    // A third pit of the row is a sleeve or a paw, and calls the gesture off.
    if (others.length > 0) this.#gestureTimer.begin([...others, hollow], BUTTON_MS.gesture);
    this.#listener.touch(hollow);
  }

  #up(hollow: Hollow, heldMs: number): void {
    const press = this.#presses.get(hollow);
    if (!press) return;
    press.cancel();
    this.#presses.delete(hollow);
    this.#gestureTimer.lift(hollow);
    this.#listener.leave(hollow);
    if (heldMs < BUTTON_MS.shortestTap) {
      for (const other of this.#presses.values()) other.others.delete(hollow);
    } else if (heldMs <= BUTTON_MS.longestTap) {
      if (press.others.size > 0) this.#listener.fumble(hollow);
      else this.#listener.pick(hollow);
    }
  }
}
