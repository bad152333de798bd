// The thread that thinks. It answers one question at a time.
import { setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { seededRandom } from '../../base/random.ts';
import { type Action, newGame, type Position, playAll, type Rules } from '../../engine/index.ts';
import { type Allowance, Analyzer } from '../../opponent/analyzer.ts';
import type { Endgames } from '../../opponent/solver/index.ts';
import type { Level } from '../../table/table.ts';

export type AnalyzerQuestion =
  | { readonly type: 'choose'; readonly level: Level; readonly seed: number }
  | { readonly type: 'assess' | 'ponder' };

export interface AnalyzerJob {
  readonly id: number;
  readonly question: AnalyzerQuestion;
  readonly rules: Rules;
  readonly start: Position;
  readonly actions: readonly Action[];
  /** By `process.hrtime`, in milliseconds, which all threads share. */
  readonly deadline: number;
}

/** Holds the id of a job that is no longer wanted. */
const cancelled: Int32Array = workerData;
const analyzer = new Analyzer();

// On Linux this lowers only this thread, so that the lights come first. Elsewhere it would lower all.
if (process.platform === 'linux') {
  try {
    setPriority(10);
  } catch {}
}

parentPort?.on('message', (message: AnalyzerJob | Endgames) => {
  if ('question' in message) parentPort?.postMessage(answer(message));
  else analyzer.useEndgames(message);
});

function answer({ id, question, rules, start, actions, deadline }: AnalyzerJob): unknown {
  const game = playAll(newGame(rules, start), actions);
  const now = (): number => Number(process.hrtime.bigint()) / 1e6;
  const time: Allowance = {
    share(part) {
      const until = now() + (deadline - now()) * part;
      return () => Atomics.load(cancelled, 0) === id || now() >= until;
    },
  };
  if (question.type === 'choose')
    return analyzer.choose(question.level, game, seededRandom(question.seed), time);
  return question.type === 'assess' ? analyzer.assess(game, time) : analyzer.ponder(game, time);
}
