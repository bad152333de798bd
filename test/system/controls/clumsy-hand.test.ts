import { expect, test } from 'vitest';
import { faultsByHand } from '../../support/controls/clumsy-games.ts';

test('a clumsy hand makes no ghost move and meets no stall in 1,000 games', async () => {
  expect(await faultsByHand(1000)).toEqual([]);
});
