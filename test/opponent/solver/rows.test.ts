import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterSteps, playMove, RULE_SETS } from '../../../host/engine/index.ts';
import { isCrowded, pack, sowRows, unpack } from '../../../host/opponent/solver/rows.ts';
import { leastCaptured, VARIANTS } from '../../../host/opponent/solver/variant.ts';

const rowOf = (pit) => fc.array(pit, { minLength: 6, maxLength: 6 });
const row = rowOf(fc.oneof(fc.nat(2), fc.nat(14), fc.integer({ min: 24, max: 27 }), fc.nat(27)));

test.each(VARIANTS)('a packed move equals the engine’s in %s', (variant) => {
  fc.assert(
    fc.property(row, row, fc.nat(5), (mine, theirs, pit) => {
      fc.pre(mine[pit] > 0);
      const before = { seeds: [...mine, 0, ...theirs, 0], toMove: 'south' };
      const { steps } = playMove(RULE_SETS[variant], before, pit + 1);
      const sowing = steps.filter(({ type }) => type !== 'sweep');
      const out = new Int32Array(3);
      const again = sowRows(pack(mine), pack(theirs), pit, leastCaptured(variant), out, 0);
      expect([...unpack(out[0]), out[2], ...unpack(out[1]), 0]).toEqual(
        afterSteps(before.seeds, sowing),
      );
      expect(again).toBe(steps.findLast(({ type }) => type === 'drop').hollow === 6);
    }),
    { numRuns: 3000 },
  );
});

test('a row is crowded exactly when a pit holds 28 seeds or more', () => {
  fc.assert(
    fc.property(rowOf(fc.nat(31)), (pits) => isCrowded(pack(pits)) === Math.max(...pits) >= 28),
    { numRuns: 1000 },
  );
});
