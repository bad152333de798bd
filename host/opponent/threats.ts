// What a side could do if it were its turn.
import {
  bankedFrom,
  legalPits,
  type Move,
  type Position,
  pitOf,
  playMove,
  type Rules,
  type Side,
  sideOf,
} from '../engine/index.ts';

function movesOf(rules: Rules, position: Position, side: Side): Move[] {
  const turn = { ...position, toMove: position.toMove && side };
  return legalPits(turn, rules).map((pit) => playMove(rules, turn, pit));
}

/** The opponent's pits that `side` could capture. */
export function targets(rules: Rules, position: Position, side: Side): number[] {
  return movesOf(rules, position, side).flatMap(({ steps }) =>
    steps.flatMap((step) =>
      step.type === 'capture' && step.seeds > 1
        ? bankedFrom(step)
            .filter((pit) => sideOf(pit) !== side)
            .map(pitOf)
        : [],
    ),
  );
}

/** The pits that would earn `side` another move. */
export function extras(rules: Rules, position: Position, side: Side): number[] {
  return movesOf(rules, position, side)
    .filter(({ after }) => after.toMove === side)
    .map(({ pit }) => pit);
}

export function newlyIn(pits: readonly number[], others: readonly number[]): number | undefined {
  return pits.find((pit) => !others.includes(pit));
}
