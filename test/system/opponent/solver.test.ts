// The solver on the positions that are too heavy for `npm test`, with the full endgame table.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
// Built files: the test runner's way of importing makes the source several times slower.
import { AssistantThread } from '../../../dist/host/node/threads/assistant-thread.js';
import { buildEndgames, FULL_SEEDS } from '../../../dist/host/opponent/solver/endgames.js';
import { Solver } from '../../../dist/host/opponent/solver/index.js';
import {
  legalPits,
  parsePosition,
  playMove,
  RULE_SETS,
  total,
} from '../../../host/engine/index.ts';
import { bookKey, readBook } from '../../../host/opponent/solver/book.ts';
import { VARIANTS } from '../../../host/opponent/solver/variant.ts';
import solved from '../../data/solved-positions.json' with { type: 'json' };
import { bookPosition } from '../../support/opponent/openings.ts';
import { expectSolved, pitValue } from '../../support/opponent/solving.ts';

describe.each(VARIANTS)('in %s', (variant) => {
  const solver = new Solver(variant, { book: false });
  const assistant = new AssistantThread(8);
  const team = new Solver(variant, { book: false, assistant });
  beforeAll(() => {
    const endgames = buildEndgames(variant, FULL_SEEDS);
    for (const each of [solver, team]) each.useEndgames(endgames);
  });
  afterAll(() => assistant.stop());

  const entries = solved.positions
    .filter(({ rules }) => rules === variant)
    .map((entry, index) => ({ ...entry, threads: 1 + (index % 2) }));
  test.each(entries)('the values of $position match the reference (threads: $threads)', (entry) =>
    expectSolved(entry.threads === 1 ? solver : team, entry),
  );

  // The first two do not fit the packing. The others stop fitting once they are sown into.
  test.each([
    '0,0,0,1,0,2/33,0,0,0,0,0 0-0 south',
    '0,0,32,0,0,1/0,1,0,0,2,0 0-0 south',
    '0,0,0,0,2,3/31,0,0,0,0,0 0-0 south',
    '0,0,0,2,3,4/27,0,0,0,0,1 0-0 south',
  ])('along best play from the crowded %s, each value is that of the best pit', (text) => {
    let position = parsePosition(text);
    while (position.toMove) {
      const pits = legalPits(position, RULE_SETS.kalah);
      const { pit, value } = solver.best(position, pits);
      const values = pits.map((one) =>
        pitValue(variant, position, one, (after) => solver.value(after)),
      );
      expect([Math.max(...values), values[pits.indexOf(pit)]]).toEqual([value, value]);
      position = playMove(RULE_SETS[variant], position, pit).after;
    }
  });

  test('the book’s ten smallest positions have the values and pits that a search gives', () => {
    const booked = new Solver(variant);
    const positions = [...readBook(variant).keys()].map(bookPosition);
    for (const position of positions.sort((a, b) => total(a.seeds) - total(b.seeds)).slice(0, 10)) {
      const pits = legalPits(position, RULE_SETS.kalah);
      expect(solver.allBest(position, pits)).toEqual({
        pits: readBook(variant).get(bookKey(position.seeds, 'south')).pits,
        value: booked.value(position),
      });
    }
  });
});
