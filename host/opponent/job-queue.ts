import { Failure } from '../base/errors.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import type { Random } from '../base/random.ts';
import { type Action, actionOf, type Game } from '../engine/index.ts';
import type { Level } from '../table/table.ts';
import type { Assessment } from './analyzer.ts';
import type { AsyncAnalyzer, TimedAssessment } from './async-analyzer.ts';
import { familyOf } from './family.ts';
import type { AnalyzerJob, AnalyzerQuestion } from './jobs.ts';
import type { ChosenAction } from './strategy.ts';
import type { TrialAnswer, TrialQuestion } from './trials.ts';

/** Leaves room, within the 2 s that an answer may take, for starting the thread and a busy computer. */
export const MOVE_MS = 1600;
/** Pondering is two jobs: one that goes ahead of a review, and one for when there is nothing else. */
const PONDER_MS = { first: 4000, idle: 26_000 };
/** Jobs are taken in this order. */
const RANK = { play: 0, ponder: 1, review: 2, idle: 3 };
/** So that a review ends even while two computers play. */
const MAX_SETBACKS = 2;

/** A thread that answers one job at a time. */
export interface AnalyzerWorker {
  ask(job: AnalyzerJob): void;
  /** Asks it to hurry with the job in hand. It still answers. */
  cancel(id: number): void;
  stop(): unknown;
}

export interface AnalyzerListener {
  answered(answer: unknown): void;
  /** The thread has ended. */
  failed(why: Phrase | string): void;
}

interface Pending {
  readonly job: Omit<AnalyzerJob, 'id' | 'deadline'>;
  readonly ms: number;
  readonly rank: number;
  cancelled: boolean;
  /** How often it has been stopped for a more urgent job. */
  setbacks: number;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

interface InHand {
  readonly pending: Pending;
  readonly job: AnalyzerJob;
  readonly began: number;
  ousted: boolean;
}

/**
 * Asks a thread, which is started by the first question and again if it fails. A question's time
 * begins with its turn. One that is stopped for a more urgent one has all its time again later.
 */
export abstract class JobQueue implements AsyncAnalyzer {
  readonly #random: Random;
  readonly #waiting: Pending[] = [];
  #current: InHand | undefined;
  #worker: AnalyzerWorker | undefined;
  #lastId = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** In milliseconds, on a clock that the thread can read too. */
  protected abstract now(): number;
  protected abstract spawnAnalyzer(listener: AnalyzerListener): AnalyzerWorker;

  choose(level: Level, game: Game, signal?: AbortSignal): Promise<ChosenAction> {
    const question = { type: 'choose', level, seed: this.#seed() } as const;
    return this.#ask(question, game, MOVE_MS, RANK.play, signal);
  }

  assess(game: Game, ms: number, signal?: AbortSignal, played?: Action): Promise<TimedAssessment> {
    // Between a review's steps there is no time for it, and each would push out the other's tables.
    for (const pending of [this.#current?.pending, ...this.#waiting])
      if (pending?.rank === RANK.idle) pending.cancelled = true;
    const time = Math.min(ms, familyOf(game.rules).proofMs);
    return this.#ask({ type: 'assess', played }, game, time, RANK.review, signal);
  }

  trial<Question extends TrialQuestion>(
    trial: Question,
    game: Game,
  ): Promise<TrialAnswer<Question>> {
    return this.#ask({ type: 'trial', trial }, game, Infinity, RANK.play);
  }

  ponder(game: Game, signal: AbortSignal): void {
    const ask = (ms: number, rank: number): Promise<void> =>
      this.#ask({ type: 'ponder', seed: this.#seed() }, game, ms, rank, signal);
    ask(PONDER_MS.first, RANK.ponder)
      .then(async () => {
        if (!signal.aborted && this.#current?.pending.rank !== RANK.review)
          await ask(PONDER_MS.idle, RANK.idle);
      })
      .catch(() => {});
  }

  /** Questions that are still open are rejected. */
  async stop(): Promise<void> {
    const worker = this.#worker;
    const open = [this.#current?.pending, ...this.#waiting.splice(0)];
    this.#worker = this.#current = undefined;
    for (const pending of open) pending?.reject(new Failure(phrase('analyzer-stopped')));
    await worker?.stop();
  }

  #seed(): number {
    return this.#random() * 2 ** 32;
  }

  #ask<T>(
    question: AnalyzerQuestion,
    { rules, start, plies }: Game,
    ms: number,
    rank: number,
    signal?: AbortSignal,
  ): Promise<T> {
    const job = { question, rules, start, actions: plies.map(actionOf) };
    let cancel = (): void => {};
    return new Promise<T>((resolve, reject) => {
      const cancelled = signal?.aborted ?? false;
      const pending = { job, ms, rank, cancelled, setbacks: 0, resolve, reject } as Pending;
      cancel = () => {
        pending.cancelled = true;
        if (this.#current?.pending === pending) this.#worker?.cancel(this.#current.job.id);
      };
      signal?.addEventListener('abort', cancel);
      this.#waiting.push(pending);
      if (this.#current) this.#oustFor(rank);
      else this.#begin();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  #oustFor(rank: number): void {
    const current = this.#current;
    if (!current || current.ousted || current.pending.rank <= rank) return;
    if (current.pending.rank === RANK.review && current.pending.setbacks++ >= MAX_SETBACKS) return;
    current.ousted = true;
    this.#worker?.cancel(current.job.id);
  }

  #answered(answer: unknown): void {
    if (!this.#current) return;
    const { pending, job, began, ousted } = this.#current;
    // A thread that cannot be interrupted has taken its whole time all the same.
    if (ousted && !pending.cancelled && this.now() < job.deadline) this.#waiting.unshift(pending);
    else if (job.question.type !== 'assess') pending.resolve(answer);
    else pending.resolve({ ...(answer as Assessment), ms: this.now() - began });
    this.#begin();
  }

  #begin(): void {
    this.#current = undefined;
    const pending = this.#waiting.sort((a, b) => a.rank - b.rank).shift();
    if (!pending) return;
    const began = this.now();
    const deadline = began + (pending.cancelled ? 0 : pending.ms);
    const job = { ...pending.job, id: ++this.#lastId, deadline };
    this.#current = { pending, job, began, ousted: false };
    this.#worker ??= this.spawnAnalyzer({
      answered: (answer) => this.#answered(answer),
      failed: (why) => {
        this.#worker = undefined;
        this.#current?.pending.reject(new Failure(phrase('analyzer-failed', { why })));
        this.#begin();
      },
    });
    this.#worker.ask(job);
  }
}
