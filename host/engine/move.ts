import { phrase } from '../base/phrase.ts';
import { GameError } from './errors.ts';
import {
  facing,
  type Hollow,
  hollowOf,
  isStore,
  nextHollow,
  opponent,
  PITS,
  rowOf,
  type Seeds,
  SIDES,
  type Side,
  seedsIn,
  sideOf,
  storeOf,
  total,
} from './hollows.ts';
import { legalPits, type Position, score } from './position.ts';
import type { Rules } from './rules.ts';
import { afterSteps, applyStep, type Step } from './steps.ts';

export interface Move {
  readonly type: 'move';
  readonly side: Side;
  readonly pit: number;
  readonly steps: readonly Step[];
  readonly before: Position;
  readonly after: Position;
}

/** Plays a pit of the side to move. Throws a `GameError` if that is not allowed. */
export function playMove(rules: Rules, before: Position, pit: number): Move {
  const side = checkMove(before, pit);
  const seeds = [...before.seeds];
  const steps: Step[] = [];
  const take = (step: Step): void => {
    steps.push(step);
    applyStep(seeds, step);
  };

  let hollow = hollowOf(side, pit);
  do {
    const hand = seedsIn(seeds, hollow);
    take({ type: 'pickup', hollow, seeds: hand });
    for (let dropped = 0; dropped < hand; dropped++) {
      hollow = nextHollow(hollow, side);
      take({ type: 'drop', hollow });
    }
  } while (rules.sowing === 'relay' && !isStore(hollow) && seedsIn(seeds, hollow) > 1);

  if (captures(rules, seeds, hollow, side)) {
    const takes = [hollow, facing(hollow)];
    const taken = total(takes.map((pit) => seedsIn(seeds, pit)));
    take({ type: 'capture', hollow, store: storeOf(side), seeds: taken, takes });
  }

  let toMove: Side | null = opponent(side);
  if (isFinished(rules, seeds)) {
    sweep(rules, seeds).forEach(take);
    toMove = null;
  } else if (rules.extraMove && isStore(hollow)) {
    take({ type: 'extra', hollow });
    toMove = side;
  }
  return { type: 'move', side, pit, steps, before, after: { seeds, toMove } };
}

/** A set-up position as the rules see it: one in which the game has ended is swept and over. */
export function settle(rules: Rules, position: Position): Position {
  const { seeds, toMove } = position;
  if (isFinished(rules, seeds))
    return { seeds: afterSteps(seeds, sweep(rules, seeds)), toMove: null };
  if (toMove) return position;
  throw new GameError('impossible', phrase('not-over'));
}

function checkMove(position: Position, pit: number): Side {
  const side = position.toMove;
  if (!side) throw new GameError('game-over', phrase('game-over'));
  if (!PITS.includes(pit)) {
    throw new GameError('no-such-pit', phrase('no-such-pit', { pit }));
  }
  if (seedsIn(position.seeds, hollowOf(side, pit)) === 0) {
    throw new GameError('empty-pit', phrase('empty-pit', { pit, choices: legalPits(position) }));
  }
  return side;
}

function captures(rules: Rules, seeds: Seeds, last: Hollow, side: Side): boolean {
  if (isStore(last) || sideOf(last) !== side || seedsIn(seeds, last) !== 1) return false;
  return (
    rules.capture === 'always' || (rules.capture === 'facing' && seedsIn(seeds, facing(last)) > 0)
  );
}

function emptiedSide(seeds: Seeds): Side | undefined {
  return SIDES.find((side) => total(rowOf(seeds, side)) === 0);
}

function isFinished(rules: Rules, seeds: Seeds): boolean {
  if (emptiedSide(seeds)) return true;
  return rules.majority && SIDES.some((side) => 2 * score(seeds, side) > total(seeds));
}

function sweep(rules: Rules, seeds: Seeds): Step[] {
  const emptied = emptiedSide(seeds);
  if (!emptied || rules.leftovers === 'nobody') return [];
  const owner = opponent(emptied);
  const store = storeOf(rules.leftovers === 'owner' ? owner : emptied);
  return PITS.map((pit) => hollowOf(owner, pit))
    .filter((hollow) => seedsIn(seeds, hollow) > 0)
    .map((hollow) => ({ type: 'sweep', hollow, store, seeds: seedsIn(seeds, hollow) }));
}
