import { pick } from '../../host/base/random.ts';
import {
  CAPTURES,
  clashIn,
  ENDINGS,
  LEFTOVERS,
  PITS,
  RULE_SETS,
  SOWINGS,
  withoutImplied,
} from '../../host/engine/index.ts';
import { KALAH_CAPTURES } from '../support/engine/arbitraries.ts';

/** A whole number, either end included. */
export function between(random, low, high) {
  return Math.floor(low + random() * (high - low + 1));
}

/** A pit has up to `usualSeeds`, and now and then three times as many. */
export function anyRules(random, usualSeeds) {
  const row = () => PITS.map((pit) => between(random, pit === 1 ? 1 : 0, usualSeeds + 1));
  const seeds =
    random() < 0.15
      ? { south: row(), north: row() }
      : between(random, 1, usualSeeds * (random() < 0.1 ? 3 : 1));
  const [extraMove, pie, majority] = [0.8, 0.3, 0.3].map((share) => random() < share);
  const rules = {
    name: 'soak',
    seeds,
    sowing: pick(random, SOWINGS),
    capture: pick(random, KALAH_CAPTURES),
    leftovers: pick(random, LEFTOVERS),
    extraMove,
    pie,
    majority,
  };
  // Most are left for a board to play alone.
  const share = random();
  if (share < 0.1) return { ...RULE_SETS.oware, seeds, pie };
  return share < 0.25 ? withParts(rules, random) : rules;
}

function withParts(rules, random) {
  const [skipStores, skipFirstPit, feeding] = [0, 1, 2].map(() => random() < 0.5);
  const [capture, ending] = [pick(random, CAPTURES), pick(random, ENDINGS)];
  const mixed = withoutImplied({ ...rules, skipStores, skipFirstPit, feeding, capture, ending });
  return clashIn(mixed) ? withParts(rules, random) : mixed;
}
