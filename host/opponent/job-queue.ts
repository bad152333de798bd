import { Failure } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import type { Random } from '../base/random.ts';
import { actionOf, type Game } from '../engine/index.ts';
import type { Level } from '../table/table.ts';
import type { Assessment, ChosenAction } from './analyzer.ts';
import type { AsyncAnalyzer } from './async-analyzer.ts';
import type { AnalyzerJob, AnalyzerQuestion } from './jobs.ts';
import { proofMsFor } from './proof-time.ts';

/** Leaves room, within the 2 s that an answer may take, for starting the thread and a busy computer. */
export const MOVE_MS = 1600;
const PONDER_MS = 30_000;

/** A thread that answers one job at a time. */
export interface Thinker {
  ask(job: AnalyzerJob): void;
  /** Asks it to hurry with the job in hand. It still answers. */
  cancel(id: number): void;
  stop(): unknown;
}

export interface ThinkerListener {
  answered(answer: unknown): void;
  /** The thread has ended. */
  failed(why: string): void;
}

interface Pending {
  readonly job: Omit<AnalyzerJob, 'deadline'>;
  readonly ms: number;
  cancelled: boolean;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/**
 * Asks a thread, which is started by the first question and again if it fails. A question's time
 * begins with its turn, and a move or a hint goes ahead of the assessments that are waiting.
 */
export abstract class JobQueue implements AsyncAnalyzer {
  readonly #random: Random;
  /** The first is being thought about. */
  readonly #queue: Pending[] = [];
  #thinker: Thinker | undefined;
  #lastId = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** In milliseconds, on a clock that the thread can read too. */
  protected abstract now(): number;
  protected abstract startThinker(listener: ThinkerListener): Thinker;

  choose(level: Level, game: Game, signal?: AbortSignal): Promise<ChosenAction> {
    const seed = this.#random() * 2 ** 32;
    return this.#ask({ type: 'choose', level, seed }, game, MOVE_MS, signal);
  }

  assess(game: Game, ms: number, signal?: AbortSignal): Promise<Assessment> {
    return this.#ask({ type: 'assess' }, game, Math.min(ms, proofMsFor(game.rules)), signal);
  }

  ponder(game: Game, signal: AbortSignal): void {
    if (this.#queue.every(({ cancelled }) => cancelled))
      this.#ask({ type: 'ponder' }, game, PONDER_MS, signal).catch(() => {});
  }

  /** Questions that are still open are rejected. */
  async stop(): Promise<void> {
    const thinker = this.#thinker;
    this.#thinker = undefined;
    for (const { reject } of this.#queue.splice(0)) reject(new Failure(phrase('analyzer-stopped')));
    await thinker?.stop();
  }

  #ask<T>(
    question: AnalyzerQuestion,
    { rules, start, plies }: Game,
    ms: number,
    signal?: AbortSignal,
  ): Promise<T> {
    const queue = this.#queue;
    for (const pending of queue) if (pending.job.question.type === 'ponder') this.#cancel(pending);
    const job = { id: ++this.#lastId, question, rules, start, actions: plies.map(actionOf) };
    let cancel = (): void => {};
    return new Promise<T>((resolve, reject) => {
      const pending = { job, ms, cancelled: signal?.aborted ?? false, resolve, reject } as Pending;
      cancel = () => this.#cancel(pending);
      signal?.addEventListener('abort', cancel);
      const overtaken = queue.findIndex(
        (other, at) => at > 0 && question.type === 'choose' && other.job.question.type === 'assess',
      );
      queue.splice(overtaken < 0 ? queue.length : overtaken, 0, pending);
      if (queue.length === 1) this.#begin();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  #cancel(pending: Pending): void {
    pending.cancelled = true;
    if (pending === this.#queue[0]) this.#thinker?.cancel(pending.job.id);
  }

  #begin(): void {
    const [pending] = this.#queue;
    if (!pending) return;
    const deadline = this.now() + (pending.cancelled ? 0 : pending.ms);
    this.#thinker ??= this.startThinker({
      answered: (answer) => {
        this.#queue.shift()?.resolve(answer);
        this.#begin();
      },
      failed: (why) => {
        this.#thinker = undefined;
        this.#queue.shift()?.reject(new Failure(phrase('analyzer-failed', { why })));
        this.#begin();
      },
    });
    this.#thinker.ask({ ...pending.job, deadline });
  }
}
