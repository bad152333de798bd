/** The time for which some parts run. When it is closed, they are stopped, the last first. */
export class Lifetime {
  readonly #stops: (() => unknown)[] = [];
  readonly #abort = new AbortController();
  /** Aborts as the end is asked for. */
  readonly signal: AbortSignal = this.#abort.signal;
  readonly ended = new Promise<undefined>((resolve) =>
    this.signal.addEventListener('abort', () => resolve(undefined)),
  );

  /** Asks for the end. Whoever owns the lifetime then closes it. */
  readonly end = (): void => this.#abort.abort();

  onEnd(stop: () => unknown): void {
    this.#stops.push(stop);
  }

  start(part: { start(): void; stop(): unknown }): void {
    this.onEnd(() => part.stop());
    part.start();
  }

  /** Every part is stopped, even if one fails to. It then rejects with the first failure. */
  async close(): Promise<void> {
    this.end();
    const failures: unknown[] = [];
    for (const stop of this.#stops.splice(0).reverse()) {
      try {
        await stop();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
