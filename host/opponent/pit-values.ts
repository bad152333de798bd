// What a position's pits are worth: proven by the solver if there is time, and otherwise estimated.
import { type Game, legalPits, playMove } from '../engine/index.ts';
import { leadOf, type PitValues, repeatable, Search } from './search.ts';
import type { Allowance, SearchWatch } from './search-watch.ts';
import type { Solver } from './solver/index.ts';

/** The solver gets this share of the time, and an estimate the rest. */
export const SOLVER_SHARE = 0.75;

export function searched(game: Game, watch: SearchWatch): PitValues {
  return new Search(game.rules, watch).values(game.position, Infinity, repeatable(game));
}

export function valuesOfAll(solver: Solver, game: Game, time: Allowance): PitValues {
  const watch = time.share(SOLVER_SHARE);
  const byPit = new Map<number, number>();
  for (const pit of legalPits(game.position, game.rules)) {
    const value = provenValue(pit, solver, game, watch);
    if (value === undefined) return searched(game, time.share(1));
    byPit.set(pit, value);
  }
  return { byPit, exact: true };
}

/** If exact, only `played` and a best pit are in it. */
export function valuesAgainst(
  played: number,
  solver: Solver,
  game: Game,
  time: Allowance,
): PitValues {
  const watch = time.share(SOLVER_SHARE);
  const surest = solver.surest(game.position, legalPits(game.position, game.rules), watch);
  if (!surest) return searched(game, time.share(1));
  const { pit, value, exact } = surest;
  const got = pit === played ? value : provenValue(played, solver, game, watch);
  if (exact && got !== undefined) return { byPit: new Map([[played, got]]).set(pit, value), exact };
  // The surest pit is seldom beaten, and an estimate is often wrong by ten seeds.
  const estimates = [...searched(game, time.share(1)).byPit];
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
