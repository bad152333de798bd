import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildEndgames, indexOf, tableSize } from '../../../dist/host/opponent/solver/endgames.js';
// Built files: the test runner's way of importing makes the source several times slower.
import { Solver, variantOf } from '../../../dist/host/opponent/solver/index.js';
import { legalPits, parsePosition, RULE_SETS, startPosition } from '../../../host/engine/index.ts';
import { pack } from '../../../host/opponent/solver/rows.ts';
import { VARIANTS } from '../../../host/opponent/solver/variant.ts';
import solved from '../../data/solved-positions.json' with { type: 'json' };
import { expectSolved, minimax } from '../../support/opponent/solving.ts';

/** Heavier positions are left to test/system/opponent/solver.test.ts. */
const QUICK_SEEDS = 24;

const handful = fc.array(fc.nat(5), { minLength: 1, maxLength: 5 });
const dealt = (pits) => [0, 1, 2, 3, 4, 5].map((pit) => pits.filter((one) => one === pit).length);
const smallPosition = fc
  .tuple(handful, handful, fc.nat(3), fc.constantFrom('south', 'north'))
  .map(([south, north, store, toMove]) => ({
    seeds: [...dealt(south), store, ...dealt(north), 1],
    toMove,
  }));

describe.each(VARIANTS)('in %s', (variant) => {
  const solver = new Solver(variant, { book: false });

  test.each(
    solved.positions.filter((one) => one.rules === variant && one.seedsInPlay <= QUICK_SEEDS),
  )('the values of $position match the reference', (entry) => expectSolved(solver, entry));

  test('small positions have the value that minimax on the engine gives', () => {
    const value = minimax(variant);
    fc.assert(
      fc.property(smallPosition, (position) => {
        expect(solver.value(position)).toBe(value(position));
      }),
      { numRuns: 12 },
    );
  });

  test.each([
    ['0,0,0,0,0,1/0,0,0,0,0,998 0-0 south', -997],
    ['0,0,1,0,0,0/0,0,500,0,0,0 490-8 south', 983],
    ['0,0,0,0,1,0/300,0,0,0,0,0 0-0 south', 301],
    ['0,0,0,0,0,1/31,28,31,30,29,31 0-0 south', -179],
  ])('%s, too full for the packing, is worth %i', (text, value) => {
    const position = parsePosition(text);
    const pits = legalPits(position, RULE_SETS.kalah);
    expect(solver.best(position, pits)).toEqual({ pit: pits[0], value });
  });

  test('a larger endgame table changes no value, and another variant’s is ignored', () => {
    const tabled = new Solver(variant);
    for (const one of VARIANTS) tabled.useEndgames(buildEndgames(one, one === variant ? 10 : 11));
    for (const entry of solved.positions) {
      if (entry.rules === variant && entry.seedsInPlay <= 18) expectSolved(tabled, entry);
    }
  });
});

test('every position has a place of its own in the endgame table', () => {
  const places = new Set();
  const deal = (pits, left) => {
    if (pits.length === 12) places.add(indexOf(pack(pits.slice(0, 6)), pack(pits.slice(6))));
    else for (let seeds = 0; seeds <= left; seeds++) deal([...pits, seeds], left - seeds);
  };
  deal([], 5);
  expect([places.size, Math.max(...places)]).toEqual([tableSize(5), tableSize(5) - 1]);
});

test('of equally good pits the earlier is chosen', () => {
  const solver = new Solver('kalah');
  const position = parsePosition('0,4,1,0,0,2/0,1,0,2,0,1 20-17 south');
  const chosen = [
    [2, 3, 6],
    [3, 6, 2],
    [6, 2, 3],
  ].map((pits) => solver.best(position, pits).pit);
  expect(chosen).toEqual([2, 3, 6]);
});

test('a search that is interrupted again and again still reaches the right value', () => {
  const solver = new Solver('kalah', { book: false });
  const entry = solved.positions.find((one) => one.rules === 'kalah' && one.seedsInPlay === 27);
  const position = parsePosition(entry.position);
  let interruptions = 0;
  while (!solver.best(position, legalPits(position, RULE_SETS.kalah), () => true)) interruptions++;
  expect(interruptions).toBeGreaterThan(3);
  expect(solver.value(position)).toBe(entry.value);
});

test('a search that is cut short names a pit that is worth at least what it says', () => {
  const entry = solved.positions.find((one) => one.rules === 'kalah' && one.seedsInPlay === 27);
  const position = parsePosition(entry.position);
  const solver = new Solver('kalah');
  const answers = [];
  while (!answers.at(-1)?.exact)
    answers.push(solver.surest(position, legalPits(position, RULE_SETS.kalah), () => true));
  const unfinished = answers.filter((answer) => answer && !answer.exact);
  expect(unfinished.length).toBeGreaterThan(0);
  for (const { pit, value } of unfinished) expect(entry.moves[pit]).toBeGreaterThanOrEqual(value);
  expect(answers.at(-1).value).toBe(entry.value);
});

test.each([6, 12, 83])('a hopeless search of %i seeds a pit gives up when told to', (seeds) => {
  const row = Array(6).fill(seeds);
  const position = startPosition({ ...RULE_SETS.kalah, seeds: { south: row, north: row } });
  let polls = 0;
  expect(new Solver('kalah').value(position, () => ++polls > 10)).toBeUndefined();
  expect(polls).toBe(11);
});

test('the variant follows the moves of a rule set, and not its name, seeds or options', () => {
  const { kalah, relay } = RULE_SETS;
  expect(variantOf({ ...kalah, name: 'ours', seeds: 6, pie: true, majority: true })).toBe('kalah');
  expect(variantOf({ ...kalah, capture: 'always' })).toBe('empty-capture');
  const others = [relay, { ...kalah, extraMove: false }, { ...kalah, leftovers: 'nobody' }];
  expect(others.map(variantOf)).toEqual([undefined, undefined, undefined]);
});
