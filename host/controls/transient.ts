import { Alarm, type Clock } from '../base/clock.ts';

/** Something that is shown for a while. `expired` is called when its time runs out, but not for `clear`. */
export class Transient<Shown> {
  readonly #alarm: Alarm;
  readonly #expired: () => void;
  #shown: Shown | undefined;

  constructor(clock: Clock, expired: () => void) {
    this.#alarm = new Alarm(clock);
    this.#expired = expired;
  }

  get shown(): Shown | undefined {
    return this.#shown;
  }

  show(shown: Shown, ms: number): void {
    this.#shown = shown;
    this.#alarm.set(ms, () => {
      this.#shown = undefined;
      this.#expired();
    });
  }

  clear(): void {
    this.#alarm.clear();
    this.#shown = undefined;
  }
}
