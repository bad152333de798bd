import { Worker } from 'node:worker_threads';
import { type Endgames, FULL_SEEDS, tableSize } from '../../opponent/solver/endgames.ts';
import type { Variant } from '../../opponent/solver/variant.ts';
import type { EndgameNews, EndgameOrder } from './endgame-worker.ts';
import { CODE_RANGE, endgameSeedsThatFit } from './memory.ts';

interface EndgameKeeperOptions {
  /** Where tables are cached. It need not exist, nor be writable. */
  readonly folder: string;
  /** Gets ever larger tables of the variant last wanted. */
  readonly tables: (endgames: Endgames) => void;
  /** Called only while building, with 0 first and 1 last. */
  readonly progress?: (share: number) => void;
  /** The seeds in the full table, up to 18. Where memory is short it has fewer. */
  readonly seeds?: number;
}

interface Job {
  readonly done: Promise<void>;
  /** The largest table so far. */
  ready?: Endgames;
}

/**
 * Fetches endgame tables without holding up this thread. Each variant's is made once and kept:
 * shared memory is freed only when every thread has collected it, so making it anew would pile up.
 */
export class EndgameKeeper {
  readonly #options: EndgameKeeperOptions;
  readonly #jobs = new Map<Variant, Job>();
  readonly #workers = new Set<Worker>();
  #wanted: Variant | undefined;
  #stopped = false;

  constructor(options: EndgameKeeperOptions) {
    this.#options = options;
  }

  /** Resolves once the full table is there, or will not come. Cheap to call at every move. */
  want(variant: Variant): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    let job = this.#jobs.get(variant);
    if (!job) {
      // One at a time, to leave a core for the game. With no memory or thread, play goes on without.
      const earlier = Promise.all(Array.from(this.#jobs.values(), ({ done }) => done));
      job = { done: earlier.then(() => this.#fetch(variant)).catch(() => {}) };
      this.#jobs.set(variant, job);
    }
    const changed = this.#wanted !== variant;
    this.#wanted = variant;
    if (changed && job.ready) this.#options.tables(job.ready);
    return job.done;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(Array.from(this.#workers, (worker) => worker.terminate()));
  }

  async #fetch(variant: Variant): Promise<void> {
    const job = this.#jobs.get(variant);
    if (this.#stopped || !job) return;
    const { folder, tables, progress, seeds = FULL_SEEDS } = this.#options;
    const fitting = endgameSeedsThatFit(Math.min(seeds, FULL_SEEDS));
    if (fitting === 0) return;
    const endgames = sharedEndgames(variant, fitting);
    const workerData: EndgameOrder = { folder, endgames };
    const worker = new Worker(new URL('./endgame-worker.js', import.meta.url), {
      workerData,
      resourceLimits: CODE_RANGE,
    });
    this.#workers.add(worker);
    worker.on('message', (news: EndgameNews) => {
      if (this.#stopped) return;
      if ('share' in news) {
        progress?.(news.share);
        return;
      }
      job.ready = { ...endgames, seeds: news.seeds };
      if (this.#wanted === variant) tables(job.ready);
    });
    // An error ends the thread, and the solver does without the rest of the table.
    worker.on('error', () => {});
    await new Promise((resolve) => worker.once('exit', resolve));
    this.#workers.delete(worker);
  }
}

/** Room for a table, with nothing filled in, in memory that is not copied from thread to thread. */
function sharedEndgames(variant: Variant, seeds: number): Endgames {
  return { variant, seeds, shares: new Uint8Array(new SharedArrayBuffer(tableSize(seeds))) };
}
