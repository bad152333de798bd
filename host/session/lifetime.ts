import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a command until it is told to end, then stops its parts in the reverse of their order. */
export class Lifetime {
  readonly #stops: (() => unknown)[] = [];
  readonly #abort = new AbortController();
  readonly ended = once(this.#abort.signal, 'abort');
  /** Aborts as the command is told to end. */
  readonly signal: AbortSignal = this.#abort.signal;
  readonly end = (): void => this.#abort.abort();

  private constructor() {}

  /** Parts that had started are stopped even if `start` throws. */
  static async run(start: (lifetime: Lifetime) => unknown): Promise<void> {
    const lifetime = new Lifetime();
    for (const signal of SIGNALS) process.on(signal, lifetime.end);
    try {
      await start(lifetime);
      await lifetime.ended;
    } finally {
      // From here on, a second Ctrl-C ends the process at once.
      for (const signal of SIGNALS) process.off(signal, lifetime.end);
      for (const stop of lifetime.#stops.reverse()) await stop();
    }
  }

  onEnd(stop: () => unknown): void {
    this.#stops.push(stop);
  }

  start(part: { start(): void; stop(): unknown }): void {
    this.onEnd(() => part.stop());
    part.start();
  }
}
