import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { type AnalyzerListener, type AnalyzerWorker, JobQueue } from '../../opponent/job-queue.ts';
import type { Endgames, Variant } from '../../opponent/solver/index.ts';
import type { AnalyzerOrder } from './analyzer-worker.ts';
import { analyzerLacks, CODE_RANGE, fitsFullSolver } from './memory.ts';

/** With room to spare, V8 lets 100 MB of finished searches pile up. The solver's tables are not on the heap. */
const HEAP = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 128, ...CODE_RANGE };
/** The solver's main table where memory is short. */
const SMALL_MEGABYTES = 8;

/** The analyzer in a worker thread, which shares memory with this one. */
export class AnalyzerThread extends JobQueue {
  /** Kept for a thread that starts later. */
  readonly #endgames = new Map<Variant, Endgames>();
  #worker: Worker | undefined;

  useEndgames(endgames: Endgames): void {
    this.#endgames.set(endgames.variant, endgames);
    this.#worker?.postMessage(endgames);
  }

  protected now(): number {
    return Number(process.hrtime.bigint()) / 1e6;
  }

  protected spawnAnalyzer({ answered, failed }: AnalyzerListener): AnalyzerWorker {
    const megabytes = analyzerLacks();
    if (megabytes > 0) {
      const ask = (): void =>
        queueMicrotask(() => failed(phrase('too-little-memory', { megabytes })));
      return { ask, cancel() {}, stop() {} };
    }
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const workerData: AnalyzerOrder = fitsFullSolver()
      ? { cancelled, hasAssistant: availableParallelism() > 1 }
      : { cancelled, hasAssistant: false, megabytes: SMALL_MEGABYTES };
    const worker = new Worker(new URL('./analyzer-worker.js', import.meta.url), {
      workerData,
      resourceLimits: HEAP,
    });
    this.#worker = worker;
    worker.on('message', answered).on('error', (error) => failed(messageOf(error)));
    for (const endgames of this.#endgames.values()) worker.postMessage(endgames);
    return {
      ask: (job) => worker.postMessage(job),
      cancel: (id) => Atomics.store(cancelled, 0, id),
      stop: () => worker.terminate(),
    };
  }
}
