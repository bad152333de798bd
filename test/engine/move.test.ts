import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  afterSteps,
  formatPosition,
  newGame,
  parseActions,
  parsePosition,
  playAll,
  playMove,
  RULE_SETS,
  startPosition,
  stateOf,
  total,
} from '../../host/engine/index.ts';
import perftData from '../data/perft.json';
import ruleCases from '../data/rule-cases.json';
import { anyWholeGame } from '../support/engine/arbitraries.ts';
import { perft } from '../support/engine/perft.ts';

const { kalah, relay } = RULE_SETS;

test.each(ruleCases.cases)('$name', ({ rules, position, moves, expect: expected }) => {
  const game = playAll(newGame(RULE_SETS[rules], parsePosition(position)), parseActions(moves));
  expect(stateOf(game.position)).toEqual(expected);
});

test.each(perftData.counts)('$rules with $seeds seeds has the known move counts', (known) => {
  const rules = { ...RULE_SETS[known.rules], seeds: known.seeds };
  expect(perft(rules, startPosition(rules), 6)).toEqual(known.leaves.slice(0, 6));
});

test('a move yields its steps in the order in which a hand takes them', () => {
  const { steps } = playMove(kalah, parsePosition('1,0,0,0,0,3/0,0,0,0,2,0 20-22 south'), 1);
  expect(steps).toEqual([
    { type: 'pickup', hollow: 0, seeds: 1 },
    { type: 'drop', hollow: 1 },
    { type: 'capture', hollow: 1, store: 6, seeds: 3, takes: [1, 11] },
    { type: 'sweep', hollow: 5, store: 6, seeds: 3 },
  ]);
});

test('the longest known relay has 252 drops', () => {
  const { steps } = playMove(relay, parsePosition('3,4,0,15,2,1/1,0,3,4,1,0 6-8 south'), 2);
  expect(steps.filter((step) => step.type === 'drop')).toHaveLength(252);
});

test.each([
  [
    { majority: true },
    '1,0,0,0,0,2/1,1,1,0,0,0 24-18 south',
    6,
    '1,0,0,0,0,0/2,1,1,0,0,0 25-18 over',
  ],
  [
    { majority: true },
    '1,0,0,0,0,2/1,1,1,0,0,0 23-19 south',
    6,
    '1,0,0,0,0,0/2,1,1,0,0,0 24-19 north',
  ],
  [
    { majority: true },
    '0,0,0,0,0,2/1,1,1,0,0,0 24-19 south',
    6,
    '0,0,0,0,0,0/0,0,0,0,0,0 25-23 over',
  ],
  [
    { leftovers: 'emptied' },
    '0,0,0,0,0,1/3,0,0,0,0,0 2-4 south',
    6,
    '0,0,0,0,0,0/0,0,0,0,0,0 6-4 over',
  ],
  [
    { leftovers: 'nobody' },
    '0,0,0,0,0,1/3,0,0,0,0,0 2-4 south',
    6,
    '0,0,0,0,0,0/3,0,0,0,0,0 3-4 over',
  ],
  [
    { extraMove: false },
    '1,0,0,0,0,1/3,0,0,0,0,0 0-0 south',
    6,
    '1,0,0,0,0,0/3,0,0,0,0,0 1-0 north',
  ],
  [
    { capture: 'never' },
    '1,0,0,0,0,0/0,0,0,0,5,0 0-0 south',
    1,
    '0,1,0,0,0,0/0,0,0,0,5,0 0-0 north',
  ],
  [
    { sowing: 'relay' },
    '1,1,0,0,0,1/1,0,5,0,0,0 0-0 south',
    1,
    '0,0,1,0,0,1/1,0,0,0,0,0 6-0 north',
  ],
])('with %o, %s and pit %i give %s', (change, before, pit, after) => {
  const move = playMove({ ...kalah, ...change }, parsePosition(before), pit);
  expect(formatPosition(move.after)).toBe(after);
});

describe('under any rules', () => {
  const everyMove = (check) =>
    fc.assert(
      fc.property(anyWholeGame, (game) => {
        for (const ply of game.plies) if (ply.type === 'move') check(ply);
      }),
    );

  test('seeds are conserved', () => {
    everyMove(({ before, after }) => expect(total(after.seeds)).toBe(total(before.seeds)));
  });

  test('the steps replay to the new position', () => {
    everyMove(({ before, steps, after }) =>
      expect(afterSteps(before.seeds, steps)).toEqual(after.seeds),
    );
  });

  test('a hand drops exactly what it picked up', () => {
    everyMove(({ steps }) => {
      const picked = total(steps.map((step) => (step.type === 'pickup' ? step.seeds : 0)));
      expect(steps.filter((step) => step.type === 'drop')).toHaveLength(picked);
    });
  });

  test('every game ends', () => {
    fc.assert(fc.property(anyWholeGame, (game) => game.position.toMove === null));
  });
});
