import { messageOf } from '../base/errors.ts';
import type { Random } from '../base/random.ts';
import type { Game } from '../engine/index.ts';
import { type AnalyzerListener, type AnalyzerWorker, JobQueue } from '../opponent/job-queue.ts';
import type { Remote } from '../rpc/connect.ts';
import type { AnalyzerRelay } from './analyzer-relay.ts';

let spawned = 0;

/**
 * The analyzer in a Web Worker, which the host reaches through its page. It shares no memory, since
 * that takes headers which static hosts seldom send.
 */
export class RelayedAnalyzer extends JobQueue {
  readonly #relay: Remote<AnalyzerRelay>;
  readonly #untilHidden: () => AbortSignal;

  constructor(random: Random, relay: Remote<AnalyzerRelay>, untilHidden: () => AbortSignal) {
    super(random);
    this.#relay = relay;
    this.#untilHidden = untilHidden;
  }

  /** Pondering takes a whole core, so it stops when the page is hidden. */
  override ponder(game: Game, signal: AbortSignal): void {
    const hidden = this.#untilHidden();
    if (hidden.aborted) return;
    const either = new AbortController();
    for (const each of [signal, hidden])
      each.addEventListener('abort', () => either.abort(), { signal: either.signal });
    super.ponder(game, either.signal);
  }

  /** Each worker's `performance.now()` has an origin of its own. */
  protected now(): number {
    return Date.now();
  }

  protected spawnAnalyzer({ answered, failed }: AnalyzerListener): AnalyzerWorker {
    const number = ++spawned;
    let isStopped = false;
    return {
      ask: (job) =>
        void this.#relay.ask(number, job).then(
          (answer) => isStopped || answered(answer),
          (error) => isStopped || failed(messageOf(error)),
        ),
      cancel: (jobId) => void this.#relay.cancel(number, jobId),
      stop: () => {
        isStopped = true;
        void this.#relay.stop(number);
      },
    };
  }
}
