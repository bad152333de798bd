import { expect } from 'vitest';
import {
  legalPits,
  opponent,
  parsePosition,
  playMove,
  RULE_SETS,
  score,
} from '../../../host/engine/index.ts';

function lead({ seeds }, side) {
  return score(seeds, side) - score(seeds, opponent(side));
}

/** The value of a pit for the side that plays it, given a way to value what follows. */
export function pitValue(variant, position, pit, value) {
  const { after, side } = playMove(RULE_SETS[variant], position, pit);
  if (!after.toMove) return lead(after, side);
  return after.toMove === side ? value(after) : 0 - value(after);
}

/** Plain minimax on the engine's moves, which shares no code with the solver. */
export function minimax(variant) {
  const known = new Map();
  return function value(position) {
    const key = `${position.seeds} ${position.toMove}`;
    if (!known.has(key)) {
      const values = legalPits(position, RULE_SETS.kalah).map((pit) =>
        pitValue(variant, position, pit, value),
      );
      known.set(key, Math.max(...values));
    }
    return known.get(key);
  };
}

/** Checks one entry of solved-positions.json: its value, each pit's, and the pit chosen. */
export function expectSolved(solver, { rules, position: text, value, moves }) {
  const position = parsePosition(text);
  const pits = legalPits(position, RULE_SETS.kalah);
  const best = solver.best(position, pits);
  expect([best.value, moves[best.pit]]).toEqual([value, value]);
  const values = pits.map((pit) => [
    pit,
    pitValue(rules, position, pit, (after) => solver.value(after)),
  ]);
  expect(Object.fromEntries(values)).toEqual(moves);
}
