import { expect, test } from 'vitest';
import { tapPit } from '../../host/web/tap.ts';
import { makeBoardGame } from '../support/table.ts';

test('a tap that waits for the emulated finger is dropped if the game moves on meanwhile', async () => {
  const waiting = [];
  const game = await makeBoardGame({ lit: false });
  const area = { ...game, finger: () => (hollow) => waiting.push(hollow) };
  tapPit(area, { hollow: 0, seen: game.table.state }, 'connected');
  expect(waiting[0]()).toBe(0);
  await game.press('S3');
  expect(waiting[0]()).toBeUndefined();
});
