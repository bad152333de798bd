import { expect, test } from 'vitest';
import { carryOut } from '../../host/web/actions.ts';
import { makeBoardGame } from '../support/table.ts';

test('a tap that waits for the emulated finger is dropped if the game moves on meanwhile', async () => {
  const waiting = [];
  const game = await makeBoardGame({ lit: false });
  const parts = {
    ...game,
    boardInfo: { status: 'connected' },
    emulated: { finger: (hollow) => waiting.push(hollow) },
  };
  await carryOut(parts, undefined, { type: 'tap', hollow: 0, seen: game.table.state });
  expect(waiting[0]()).toBe(0);
  await game.press('S3');
  expect(waiting[0]()).toBeUndefined();
});
