import { expect, test } from 'vitest';
import { pointedAt } from '../../../host/features/setup/steps/pointing.ts';

test('a hold of either pit beside a store points at that store', () => {
  const [south1, south6, north1, north6] = [0, 5, 6, 11];
  const held = (input) => pointedAt({ input, hold: true });
  expect([south6, north1, north6, south1].map(held)).toEqual([6, 6, 13, 13]);
});
