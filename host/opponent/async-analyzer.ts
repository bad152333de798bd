import type { Action, Game } from '../engine/index.ts';
import type { Level } from '../table/table.ts';
import type { Assessment } from './analyzer.ts';
import type { ChosenAction } from './strategy.ts';
import type { TrialAnswer, TrialQuestion } from './trials.ts';

export interface TimedAssessment extends Assessment {
  /** How long it took, without its wait for more urgent questions. */
  readonly ms: number;
}

/** An analyzer that works elsewhere. A question that is cancelled gets a hasty answer, unless its thread cannot be interrupted. */
export interface AsyncAnalyzer {
  /** This and `assess` reject with a `Failure` if the work breaks down. Asking again starts afresh. */
  choose(level: Level, game: Game, signal?: AbortSignal): Promise<ChosenAction>;
  /** It takes no longer than the `proofMs` of the rules' family, whatever `ms` is. */
  assess(game: Game, ms: number, signal?: AbortSignal, played?: Action): Promise<TimedAssessment>;
  /** Thinks ahead about a hint and the next move, until the signal. It delays neither. */
  ponder(game: Game, signal: AbortSignal): void;
}

/** The analyzer that a platform gives. It costs nothing until it is first asked. */
export interface BackgroundAnalyzer extends AsyncAnalyzer {
  /** Nothing but `stop` interrupts it, so a test of rules has an analyzer of its own. */
  trial<Question extends TrialQuestion>(
    trial: Question,
    game: Game,
  ): Promise<TrialAnswer<Question>>;
  /** Questions that are still open are rejected. */
  stop(): Promise<void>;
}
