import type { Random } from '../../base/random.ts';
import {
  formatPosition,
  type Game,
  legalPits,
  type Position,
  playMove,
  type Rules,
} from '../../engine/index.ts';
import { leadOf, type PitValues, seedsInPlay } from '../search.ts';
import type { Allowance, SearchWatch } from '../search-watch.ts';
import {
  type ChosenAction,
  GENERAL_STRATEGY,
  type PositionValue,
  PROOF_SHARE,
  type Strategy,
  shuffledPits,
} from '../strategy.ts';
import type { Endgames } from './endgames.ts';
import { type Solution, Solver } from './solver.ts';
import type { Assistant } from './team.ts';
import { solverKnowsMargin, type Variant, variantOf } from './variant.ts';

export interface SolverResources {
  /** A small device gives a size for the main table. */
  readonly megabytes?: number;
  /** Called when the solver is first needed. */
  readonly spawnAssistant?: () => Assistant;
}

/** With more seeds in play than this, a proof takes far longer than a move may. */
const HOPELESS_SEEDS = 54;

/** For rules that have a `Variant`. The solver proves what it has time for, and the general strategy estimates the rest. */
export class KalahStrategy implements Strategy {
  readonly #resources: SolverResources;
  readonly #endgames = new Map<Variant, Endgames>();
  /** What the latest pondering has proven, by variant and position. It is not in the solver's table, where a review would push it out. */
  readonly #pondered = new Map<string, Solution>();
  #solver: Solver | undefined;
  #assistant: Assistant | undefined;

  constructor(resources: SolverResources) {
    this.#resources = resources;
  }

  useEndgames(endgames: Endgames): void {
    this.#endgames.set(endgames.variant, endgames);
  }

  /** A majority finish changes the margin but never the winner, so the solver's move is still right. */
  choose(game: Game, pits: readonly number[], random: Random, time: Allowance): ChosenAction {
    const { rules, position } = game;
    const pondered = this.#pondered.get(keyOf(position, rules));
    if (pondered) return { action: pondered.pit, exact: solverKnowsMargin(rules) };
    const proven =
      seedsInPlay(position) > HOPELESS_SEEDS
        ? undefined
        : this.#solverFor(rules).surest(position, pits, time.share(PROOF_SHARE));
    // A proven win is worth more than a guess at a larger one.
    return proven && (proven.exact || proven.value > 0)
      ? { action: proven.pit, exact: proven.exact && solverKnowsMargin(rules) }
      : GENERAL_STRATEGY.choose(game, pits, random, time);
  }

  pitValues(game: Game, time: Allowance, played?: number): PitValues {
    if (!solverKnowsMargin(game.rules)) return GENERAL_STRATEGY.pitValues(game, time, played);
    const solver = this.#solverFor(game.rules);
    return played === undefined
      ? valuesOfAll(solver, game, time)
      : valuesAgainst(played, solver, game, time);
  }

  positionValue(game: Game, time: Allowance, part: number): PositionValue {
    const value = solverKnowsMargin(game.rules)
      ? this.#solverFor(game.rules).value(game.position, time.share(part * PROOF_SHARE))
      : undefined;
    return value === undefined
      ? GENERAL_STRATEGY.positionValue(game, time, part)
      : { value, exact: true };
  }

  readonly valuesAtDepth = GENERAL_STRATEGY.valuesAtDepth;

  ponder({ rules, position }: Game, random: Random, time: Allowance): void {
    if (seedsInPlay(position) > HOPELESS_SEEDS) return;
    const watch = time.share(1);
    const solver = this.#solverFor(rules);
    const replies = legalPits(position, rules).map((pit) => playMove(rules, position, pit).after);
    const wanted = new Set([position, ...replies].map((next) => keyOf(next, rules)));
    for (const key of this.#pondered.keys()) if (!wanted.has(key)) this.#pondered.delete(key);
    for (const next of [position, ...replies]) {
      if (!next.toMove || this.#pondered.has(keyOf(next, rules))) continue;
      const solution = solver.best(next, shuffledPits(next, rules, random), watch);
      if (!solution) return;
      this.#pondered.set(keyOf(next, rules), solution);
    }
  }

  freeMemory(): void {
    this.#solver = undefined;
  }

  #solverFor(rules: Rules): Solver {
    const variant = variantOf(rules) as Variant;
    const { megabytes, spawnAssistant } = this.#resources;
    this.#assistant ??= spawnAssistant?.();
    if (this.#solver?.variant !== variant)
      this.#solver = new Solver(variant, { megabytes, assistant: this.#assistant });
    const endgames = this.#endgames.get(variant);
    if (endgames) this.#solver.useEndgames(endgames);
    return this.#solver;
  }
}

function keyOf(position: Position, rules: Rules): string {
  return `${variantOf(rules)} ${formatPosition(position)}`;
}

function valuesOfAll(solver: Solver, game: Game, time: Allowance): PitValues {
  const watch = time.share(PROOF_SHARE);
  const byPit = new Map<number, number>();
  for (const pit of legalPits(game.position, game.rules)) {
    const value = provenValue(pit, solver, game, watch);
    if (value === undefined) return GENERAL_STRATEGY.pitValues(game, time);
    byPit.set(pit, value);
  }
  return { byPit, exact: true };
}

/** If exact, only `played` and a best pit are in it. */
function valuesAgainst(played: number, solver: Solver, game: Game, time: Allowance): PitValues {
  const watch = time.share(PROOF_SHARE);
  const surest = solver.surest(game.position, legalPits(game.position, game.rules), watch);
  if (!surest) return GENERAL_STRATEGY.pitValues(game, time, played);
  const { pit, value, exact } = surest;
  const got = pit === played ? value : provenValue(played, solver, game, watch);
  if (exact && got !== undefined) return { byPit: new Map([[played, got]]).set(pit, value), exact };
  // The surest pit is seldom beaten, and an estimate is often wrong by ten seeds.
  const estimates = [...GENERAL_STRATEGY.pitValues(game, time, played).byPit];
  const byPit = new Map(estimates.map(([other, guess]) => [other, Math.min(guess, value - 1)]));
  return { byPit: byPit.set(pit, value), exact: false };
}

function provenValue(
  pit: number,
  solver: Solver,
  { rules, position }: Game,
  watch: SearchWatch,
): number | undefined {
  const { side, after } = playMove(rules, position, pit);
  if (!after.toMove) return leadOf(after, side);
  const value = solver.value(after, watch);
  return value === undefined || after.toMove === side ? value : 0 - value;
}
