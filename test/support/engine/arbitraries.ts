import fc from 'fast-check';
import {
  CAPTURES,
  canSwap,
  clashIn,
  ENDINGS,
  LEFTOVERS,
  legalPits,
  newGame,
  play,
  SOWINGS,
  startPosition,
  withoutImplied,
} from '../../../host/engine/index.ts';

const row = fc
  .array(fc.nat(12), { minLength: 6, maxLength: 6 })
  .filter((pits) => pits.some(Boolean));

/** The captures that the firmware knows. */
export const KALAH_CAPTURES = CAPTURES.filter((capture) => capture !== 'count');

export const anyKalahRules = fc.record(
  {
    name: fc.constant('house'),
    seeds: fc.oneof(
      fc.integer({ min: 1, max: 12 }),
      fc.record({ south: row, north: row }, { noNullPrototype: true }),
    ),
    sowing: fc.constantFrom(...SOWINGS),
    capture: fc.constantFrom(...KALAH_CAPTURES),
    extraMove: fc.boolean(),
    leftovers: fc.constantFrom(...LEFTOVERS),
    pie: fc.boolean(),
    majority: fc.boolean(),
  },
  { noNullPrototype: true },
);

/** The parts of Oware, in any mix. They may clash. */
export const anyParts = fc.record({
  capture: fc.constantFrom(...CAPTURES),
  skipStores: fc.boolean(),
  skipFirstPit: fc.boolean(),
  feeding: fc.boolean(),
  ending: fc.constantFrom(...ENDINGS),
});

/** Whatever a host accepts. */
export const anyRules = fc.oneof(
  anyKalahRules,
  fc
    .tuple(anyKalahRules, anyParts)
    .map(([rules, parts]) => withoutImplied({ ...rules, ...parts }))
    .filter((rules) => !clashIn(rules)),
);

export function legalActions(game) {
  return [...legalPits(game.position, game.rules), ...(canSwap(game) ? ['swap'] : [])];
}

/** A game under any rules, played at random to its end, or to a length that no game should reach. */
export const anyWholeGame = fc
  .tuple(
    anyRules,
    fc.constantFrom('south', 'north'),
    fc.array(fc.nat(41), { minLength: 30, maxLength: 60 }),
  )
  .map(([rules, first, choices]) => {
    let game = newGame(rules, startPosition(rules, first));
    for (let ply = 0; game.position.toMove && ply < 3000; ply++) {
      const actions = legalActions(game);
      game = play(game, actions[choices[ply % choices.length] % actions.length]);
    }
    return game;
  });
