import type { Cancel, Clock } from '../base/clock.ts';

interface Timer {
  readonly due: number;
  readonly action: () => void;
}

/** A clock that moves only when told to, so that a run is quick and repeats exactly. */
export class ManualClock implements Clock {
  #now = 0;
  /** Earliest first; timers due together keep the order in which they were set. */
  readonly #timers: Timer[] = [];

  get pendingTimers(): number {
    return this.#timers.length;
  }

  now(): number {
    return this.#now;
  }

  after(ms: number, action: () => void): Cancel {
    const timer = { due: this.#now + Math.max(0, ms), action };
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Runs every timer that falls due in the next `ms`. Promises do not settle meanwhile. */
  advance(ms: number): void {
    const end = this.#now + ms;
    while (this.#runNext(end));
    this.#now = end;
  }

  /** As `advance`, but promises and streams settle after each timer. */
  async run(ms: number): Promise<void> {
    const end = this.#now + ms;
    do await new Promise(setImmediate);
    while (this.#runNext(end));
    this.#now = end;
  }

  /** Runs until `condition` holds, and rejects if that takes longer than `limitMs`. */
  async until(condition: () => boolean, limitMs = 10_000): Promise<void> {
    const end = this.#now + limitMs;
    for (;;) {
      await new Promise(setImmediate);
      if (condition()) return;
      if (!this.#runNext(end)) throw new Error(`Not within ${limitMs} ms: ${condition}`);
    }
  }

  #runNext(end: number): boolean {
    const timer = this.#timers[0];
    if (!timer || timer.due > end) return false;
    this.#timers.shift();
    this.#now = timer.due;
    timer.action();
    return true;
  }
}
