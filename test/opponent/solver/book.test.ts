import { describe, expect, test } from 'vitest';
import { Solver } from '../../../dist/host/opponent/solver/index.js';
import { legalPits, playMove, RULE_SETS } from '../../../host/engine/index.ts';
import { bookKey, readBook } from '../../../host/opponent/solver/book.ts';
import { VARIANTS } from '../../../host/opponent/solver/variant.ts';
import data from '../../data/openings.json' with { type: 'json' };
import { bookPosition, firstTurnsOf } from '../../support/opponent/openings.ts';
import { pitValue } from '../../support/opponent/solving.ts';

describe.each(VARIANTS)('the book for %s', (variant) => {
  const solver = new Solver(variant);
  const book = readBook(variant);
  const booked = (position) => book.has(bookKey(position.seeds, position.toMove));

  test.each(data.openings.filter(({ rules }) => rules === variant))(
    'gives the reference values of every first turn with $seeds seeds, with no search',
    (opening) => {
      const { start, turns } = firstTurnsOf(opening);
      const value = (position) => solver.value(position, () => true);
      expect(value(start)).toBe(opening.value);
      expect(turns.map(({ after }) => 0 - value(after))).toEqual(turns.map((turn) => turn.value));
      const values = legalPits(start, RULE_SETS.kalah).map((pit) =>
        pitValue(variant, start, pit, value),
      );
      expect(Math.max(...values)).toBe(opening.value);
      expect(solver.nodes).toBe(0);
    },
  );

  test('agrees with itself: its pits keep the value, and every other pit loses some', () => {
    let compared = 0;
    for (const [key, entry] of book) {
      const position = bookPosition(key);
      const value = solver.value(position);
      expect(legalPits(position, RULE_SETS.kalah)).toEqual(expect.arrayContaining(entry.pits));
      for (const pit of legalPits(position, RULE_SETS.kalah)) {
        if (!booked(playMove(RULE_SETS[variant], position, pit).after)) continue;
        const reached = pitValue(variant, position, pit, (after) => solver.value(after));
        if (entry.pits.includes(pit)) expect(reached).toBe(value);
        else expect(reached).toBeLessThan(value);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(20);
  });
});
