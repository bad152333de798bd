// The thread that thinks. It answers one question at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { Analyzer } from '../../opponent/analyzer.ts';
import { type AnalyzerJob, answerJob } from '../../opponent/jobs.ts';
import type { Endgames } from '../../opponent/solver/index.ts';
import { AssistantThread } from './assistant-thread.ts';
import { giveWay } from './give-way.ts';

export interface AnalyzerOrder {
  /** Holds the id of a job that is no longer wanted. */
  readonly cancelled: Int32Array;
  readonly hasAssistant: boolean;
  readonly megabytes?: number;
}

const { cancelled, hasAssistant, megabytes } = workerData as AnalyzerOrder;
const analyzer = new Analyzer({
  megabytes,
  spawnAssistant: hasAssistant ? () => new AssistantThread() : undefined,
});
giveWay();

parentPort?.on('message', (message: AnalyzerJob | Endgames) => {
  if ('question' in message) parentPort?.postMessage(answer(message));
  else analyzer.useEndgames(message);
});

function answer(job: AnalyzerJob): unknown {
  const now = (): number => Number(process.hrtime.bigint()) / 1e6;
  return answerJob(analyzer, job, now, () => Atomics.load(cancelled, 0) === job.id);
}
