import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../host/base/random.ts';
import { GameError, isSwapped, RULE_SETS } from '../../host/engine/index.ts';
import { applyChange } from '../../host/table/changes.ts';
import { gameState } from '../../host/table/live-state.ts';
import { formatChange, parseRecord, skimRecord } from '../../host/table/record.ts';
import { mixedGame, recordText } from '../support/store/records.ts';

const anyChange = fc.oneof(
  {
    weight: 12,
    arbitrary: fc
      .constantFrom(1, 2, 3, 4, 5, 6, 'swap')
      .map((action) => ({ type: 'play', action })),
  },
  fc.constantFrom(
    { type: 'undo', plies: 1 },
    { type: 'undo', plies: 3 },
    { type: 'verdict', verdict: 'draw' },
    { type: 'verdict', verdict: null },
    { type: 'first', side: 'north' },
  ),
);
const anyOpening = fc
  .tuple(fc.constantFrom(...Object.values(RULE_SETS)), fc.integer({ min: 1, max: 4 }), fc.boolean())
  .map(([rules, seeds, choosing]) =>
    recordText({ rules: { ...rules, seeds, pie: true }, moves: [] }).replace(
      'choosing: no',
      `choosing: ${choosing}`,
    ),
  );

const listed = ({ game, revision }) => [gameState(game), isSwapped(game), game.undone, revision];

test('reading and skimming a record take and refuse just the changes that a table would', () => {
  const anyChanges = fc.array(anyChange, { maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(anyOpening, anyChanges, (opening, changes) => {
      let [text, { state }] = [opening, parseRecord(opening)];
      for (const change of changes) {
        const longer = text + formatChange(change);
        try {
          state = applyChange(state, change).state;
          text = longer;
        } catch (error) {
          if (!(error instanceof GameError)) throw error;
          const values = { line: text.split('\n').length, why: error.reason };
          for (const read of [parseRecord, skimRecord])
            expect(() => read(longer)).toThrow(
              expect.objectContaining({ reason: { code: 'at-line', values } }),
            );
        }
      }
      expect(parseRecord(text).state).toEqual(state);
      expect(listed(skimRecord(text).state)).toEqual(listed(state));
    }),
    { numRuns: 20 },
  );
});

test('a skimmed game of any rules ends as it did, and no step is made for it', () => {
  const random = seededRandom(1);
  for (let index = 0; index < 40; index++) {
    const text = recordText(mixedGame(random, index));
    const { state } = skimRecord(text);
    expect(listed(state)).toEqual(listed(parseRecord(text).state));
    expect(state.game.plies.flatMap(({ steps }) => steps)).toEqual([]);
  }
});
