import { Alarm, type Clock } from '../base/clock.ts';
import { Emitter } from '../base/emitter.ts';
import { reasonOf } from '../base/errors.ts';
import type { Phrase } from '../base/phrase.ts';

export const RETRY_MS = 5000;

interface SaverOptions {
  readonly clock: Clock;
  /** The host may be ended without notice, as a tab is, so no change is delayed. */
  readonly savesAtOnce?: boolean;
  /** Writes all that is unsaved, or throws. */
  write(): void;
  /** Called once when saving begins to fail, and not at each retry. */
  onFailure(why: Phrase): void;
  onRecovery?(): void;
}

/** Decides when something is saved: now or after a delay, again after a failure, and at a stop. */
export class Saver {
  /** Fires after each try. */
  readonly tries = new Emitter();
  readonly #options: SaverOptions;
  readonly #delay: Alarm;
  readonly #retry: Alarm;
  #problem: Phrase | undefined;

  constructor(options: SaverOptions) {
    this.#options = options;
    this.#delay = new Alarm(options.clock);
    this.#retry = new Alarm(options.clock);
  }

  /** Why the last try failed, if it did. */
  get problem(): Phrase | undefined {
    return this.#problem;
  }

  save(): void {
    const { write, onFailure, onRecovery } = this.#options;
    const wasFailing = this.#problem !== undefined;
    this.#delay.clear();
    this.#retry.clear();
    try {
      write();
      this.#problem = undefined;
      if (wasFailing) onRecovery?.();
    } catch (error) {
      this.#problem = reasonOf(error);
      this.#retry.set(RETRY_MS, () => this.save());
      if (!wasFailing) onFailure(this.#problem);
    }
    this.tries.emit();
  }

  /** Changes that come close together, as a slider's do, are saved in one write. */
  saveWithin(ms: number): void {
    if (this.#options.savesAtOnce) this.save();
    else if (!this.#delay.pending) this.#delay.set(ms, () => this.save());
  }

  /** Saves a delayed change now. */
  flush(): void {
    if (this.#delay.pending) this.save();
  }

  /** Makes a last try at whatever is unsaved. */
  stop(): void {
    if (this.#delay.pending || this.#problem) this.save();
    this.#retry.clear();
  }
}
