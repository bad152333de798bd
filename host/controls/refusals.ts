import type { Clock } from '../base/clock.ts';
import { Alarm } from '../base/clock.ts';
import type { Phrase } from '../base/phrase.ts';
import type { Hollow } from '../engine/index.ts';
import type { Refusal } from './scene.ts';

/** Long enough to read twice. After that, what it says may no longer be so. */
const SHOW_MS = 8000;

/** Shows the last refusal for a while. */
export class Refusals {
  readonly #clock: Clock;
  readonly #changed: () => void;
  readonly #alarm: Alarm;
  #last: Refusal | undefined;

  constructor(clock: Clock, changed: () => void) {
    this.#clock = clock;
    this.#changed = changed;
    this.#alarm = new Alarm(clock);
  }

  get last(): Refusal | undefined {
    return this.#last;
  }

  show(hollows: readonly Hollow[], reason: Phrase): void {
    this.#last = { hollows, reason, at: this.#clock.now() };
    this.#alarm.set(SHOW_MS, () => {
      this.clear();
      this.#changed();
    });
    this.#changed();
  }

  clear(): void {
    this.#alarm.clear();
    this.#last = undefined;
  }
}
