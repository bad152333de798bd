import { Worker } from 'node:worker_threads';
import type { Endgames } from '../../opponent/solver/endgames.ts';
import { MEGABYTES } from '../../opponent/solver/solver.ts';
import { type Assistant, type TeamMemory, teamMemory } from '../../opponent/solver/team.ts';
import { CODE_RANGE } from './memory.ts';

/** A second thread for the solver. It ends with the one that started it, and a solver can do without it. */
export class AssistantThread implements Assistant {
  readonly memory: TeamMemory;
  readonly #worker: Worker;

  constructor(megabytes = MEGABYTES) {
    this.memory = teamMemory(megabytes);
    this.#worker = new Worker(new URL('./assistant-worker.js', import.meta.url), {
      workerData: this.memory,
      resourceLimits: { maxYoungGenerationSizeMb: 2, ...CODE_RANGE },
    });
    this.#worker.on('error', () => {});
  }

  useEndgames(endgames: Endgames): void {
    this.#worker.postMessage(endgames);
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}
