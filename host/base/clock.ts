/** Stops a timer or a subscription. Calling it again does nothing. */
export type Cancel = () => void;

/** Time, passed in so that tests can run it at any speed. */
export interface Clock {
  /** Milliseconds since an arbitrary moment. Never goes back. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** One pending action at most: setting it again replaces the last. */
export class Alarm {
  readonly #clock: Clock;
  #cancel: Cancel | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get pending(): boolean {
    return this.#cancel !== undefined;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(ms, () => {
      this.#cancel = undefined;
      action();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
