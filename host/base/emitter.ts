import type { Cancel } from './clock.ts';

/** The listening end of an `Emitter`. */
export interface Source<T> {
  subscribe(listener: (value: T) => void): Cancel;
}

/** A typed event with any number of listeners, called in the order in which they came. */
export class Emitter<T = void> implements Source<T> {
  readonly #listeners = new Set<(value: T) => void>();
  readonly #faults: Emitter<unknown> | undefined;

  /** With `faults`, what a listener throws goes there, and neither the sender nor the rest notice. */
  constructor(faults?: Emitter<unknown>) {
    this.#faults = faults;
  }

  subscribe(listener: (value: T) => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of [...this.#listeners]) {
      try {
        listener(value);
      } catch (error) {
        if (!this.#faults) throw error;
        this.#faults.emit(error);
      }
    }
  }
}
