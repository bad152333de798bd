// The page starts the analyzer's worker on the host's behalf. In WebKit, a worker of a page that was
// opened from a file cannot start another.
import { Failure } from '../base/errors.ts';
import type { AnalyzerJob } from '../opponent/jobs.ts';
import InlineWorker from './analyzer-worker.ts?worker&inline';

/** By the number that the host gave each. */
const workers = new Map<number, Worker>();

/** What the page offers to the host. A worker is spawned by its first job, and takes one at a time. */
export const analyzerRelay = {
  ask(number: number, job: AnalyzerJob): Promise<unknown> {
    const worker = workers.get(number) ?? new InlineWorker();
    workers.set(number, worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (error) => {
        error.preventDefault();
        analyzerRelay.stop(number);
        reject(new Failure(error.message ?? error.type));
      };
      worker.postMessage(job);
    });
  },
  cancel: (number: number, jobId: number): void => workers.get(number)?.postMessage(jobId),
  stop(number: number): void {
    workers.get(number)?.terminate();
    workers.delete(number);
  },
};

export type AnalyzerRelay = typeof analyzerRelay;

export function stopAnalyzers(): void {
  for (const number of workers.keys()) analyzerRelay.stop(number);
}
