import { Alarm, type Clock } from '../base/clock.ts';
import { WAIT_MS } from './timings.ts';

/** Notices that nobody has played for a long time. */
export class Sleep {
  readonly #changed: () => void;
  readonly #alarm: Alarm;
  #asleep = false;

  constructor(clock: Clock, changed: () => void) {
    this.#changed = changed;
    this.#alarm = new Alarm(clock);
    this.postpone();
  }

  get asleep(): boolean {
    return this.#asleep;
  }

  /** Wakes, and starts the wait afresh. */
  postpone(): void {
    this.#asleep = false;
    this.#alarm.set(WAIT_MS.sleep, () => {
      this.#asleep = true;
      this.#changed();
    });
  }

  stop(): void {
    this.#alarm.clear();
  }
}
