import { Worker } from 'node:worker_threads';
import { Failure, messageOf } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import type { Random } from '../../base/random.ts';
import { actionOf, type Game } from '../../engine/index.ts';
import type { Assessment, ChosenAction } from '../../opponent/analyzer.ts';
import type { AsyncAnalyzer } from '../../opponent/async-analyzer.ts';
import type { Endgames, Variant } from '../../opponent/solver/index.ts';
import type { Level } from '../../table/table.ts';
import type { AnalyzerJob, AnalyzerQuestion } from './analyzer-worker.ts';

/** Leaves room, within the 2 s that an answer may take, for starting the thread and a busy computer. */
const MOVE_MS = 1600;
const PONDER_MS = 30_000;
/** With room to spare, V8 lets 100 MB of finished searches pile up. The solver's tables are not on the heap. */
const HEAP = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 128 };

interface Pending {
  readonly job: AnalyzerJob;
  cancelled: boolean;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** Asks a worker thread, which is started by the first question and again if it fails. */
export class AnalyzerThread implements AsyncAnalyzer {
  readonly #random: Random;
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(4));
  /** The first is being thought about. */
  readonly #queue: Pending[] = [];
  /** Kept for a thread that starts later. */
  readonly #endgames = new Map<Variant, Endgames>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  useEndgames(endgames: Endgames): void {
    this.#endgames.set(endgames.variant, endgames);
    this.#worker?.postMessage(endgames);
  }

  choose(level: Level, game: Game, signal?: AbortSignal): Promise<ChosenAction> {
    return this.#ask(
      { type: 'choose', level, seed: this.#random() * 2 ** 32 },
      game,
      MOVE_MS,
      signal,
    );
  }

  assess(game: Game, ms: number, signal?: AbortSignal): Promise<Assessment> {
    return this.#ask({ type: 'assess' }, game, ms, signal);
  }

  ponder(game: Game, signal: AbortSignal): void {
    if (this.#queue.every(({ cancelled }) => cancelled))
      this.#ask({ type: 'ponder' }, game, PONDER_MS, signal).catch(() => {});
  }

  /** Questions that are still open are rejected. */
  async stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    for (const { reject } of this.#queue.splice(0)) reject(new Failure(phrase('analyzer-stopped')));
    await worker?.terminate();
  }

  #ask<T>(
    question: AnalyzerQuestion,
    { rules, start, plies }: Game,
    ms: number,
    signal?: AbortSignal,
  ): Promise<T> {
    for (const pending of this.#queue)
      if (pending.job.question.type === 'ponder') this.#cancel(pending);
    const deadline = Number(process.hrtime.bigint()) / 1e6 + ms;
    const job = {
      id: ++this.#lastId,
      question,
      rules,
      start,
      actions: plies.map(actionOf),
      deadline,
    };
    let cancel = (): void => {};
    return new Promise<T>((resolve, reject) => {
      const pending = { job, cancelled: signal?.aborted ?? false, resolve, reject } as Pending;
      cancel = () => this.#cancel(pending);
      signal?.addEventListener('abort', cancel);
      if (this.#queue.push(pending) === 1) this.#begin();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  #cancel(pending: Pending): void {
    pending.cancelled = true;
    if (pending === this.#queue[0]) Atomics.store(this.#cancelled, 0, pending.job.id);
  }

  #begin(): void {
    const [pending] = this.#queue;
    if (!pending) return;
    if (pending.cancelled) this.#cancel(pending);
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(pending.job);
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./analyzer-worker.js', import.meta.url), {
      workerData: this.#cancelled,
      resourceLimits: HEAP,
    });
    worker.on('message', (answer) => {
      this.#queue.shift()?.resolve(answer);
      this.#begin();
    });
    worker.on('error', (error) => {
      this.#worker = undefined;
      this.#queue
        .shift()
        ?.reject(new Failure(phrase('analyzer-failed', { why: messageOf(error) })));
      this.#begin();
    });
    for (const endgames of this.#endgames.values()) worker.postMessage(endgames);
    return worker;
  }
}
