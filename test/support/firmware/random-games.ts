// Seeded games of the family that a board can play alone.
import { pick } from '../../../host/base/random.ts';
import { EEPROM_LIMITS } from '../../../host/board/eeprom.ts';
import { encodeGame } from '../../../host/eeprom/game-log.ts';
import { encodeRules } from '../../../host/eeprom/stored-rules.ts';
import {
  HOLLOWS,
  isStore,
  LEFTOVERS,
  MAX_SEEDS,
  SIDES,
  SOWINGS,
  sideOf,
  startPosition,
} from '../../../host/engine/index.ts';
import { KALAH_CAPTURES } from '../engine/arbitraries.ts';

const PIT_HOLLOWS = HOLLOWS.filter((hollow) => !isStore(hollow));

export const upTo = (random, most) => 1 + Math.floor(random() * most);

/** At most so many seeds, often all of them and often in heaps, with some in each row. */
function scatter(random, hollows, mostSeeds) {
  const rows = SIDES.map((side) => PIT_HOLLOWS.filter((hollow) => sideOf(hollow) === side));
  const sure = rows.map((row) => pick(random, row));
  const share = random();
  const places = [...sure, ...hollows.filter(() => random() < share)];
  places.push(...Array(Math.floor(random() * 6)).fill(pick(random, hollows)));
  const seeds = HOLLOWS.map((hollow) => Number(sure.includes(hollow)));
  const all = random() < 0.2 ? mostSeeds : upTo(random, mostSeeds);
  for (let count = sure.length; count < all; count++) seeds[pick(random, places)]++;
  return seeds;
}

export function randomRules(random, mostSeeds = EEPROM_LIMITS.seeds) {
  const layout = scatter(random, PIT_HOLLOWS, mostSeeds);
  return {
    name: 'house',
    seeds:
      random() < 0.3
        ? { south: layout.slice(0, 6), north: layout.slice(7, 13) }
        : upTo(random, Math.min(MAX_SEEDS, Math.floor(mostSeeds / PIT_HOLLOWS.length))),
    sowing: pick(random, SOWINGS),
    capture: pick(random, KALAH_CAPTURES),
    extraMove: random() < 0.5,
    leftovers: pick(random, LEFTOVERS),
    pie: random() < 0.5,
    majority: random() < 0.5,
  };
}

/** The rules' own start, or a set-up position, which a majority may have ended already. */
export function randomStart(random, rules, mostSeeds = EEPROM_LIMITS.seeds) {
  const usual = startPosition(rules, pick(random, SIDES));
  return random() < 0.25 ? { ...usual, seeds: scatter(random, HOLLOWS, mostSeeds) } : usual;
}

/** The log that a host would leave. With nobody to move at `start`, either row may begin. */
export function logOf(rules, start, { north = 'human', moves = [] } = {}) {
  const opening = {
    key: 1,
    byHost: true,
    needsHost: false,
    first: start.toMove ?? undefined,
    kinds: { south: 'human', north },
    rules: encodeRules(rules),
    start: String(start.seeds) === String(startPosition(rules).seeds) ? undefined : start.seeds,
  };
  return encodeGame(opening, { revision: moves.length, moves });
}
