import { expect, test } from 'vitest';
import { HINT_ACTIVE_MOVES } from '../../host/opponent/ponderer.ts';
import { makeBoardGame } from '../support/table.ts';

async function watched(options = {}) {
  const pondered = [];
  const analyzer = {
    choose: async () => ({ action: 1 }),
    ponder: ({ plies }, signal) => pondered.push({ ply: plies.length, signal }),
  };
  const game = await makeBoardGame({ platform: { analyzer }, ...options });
  const send = (command) => game.table.send(command, { via: 'terminal' });
  const now = () => pondered.filter(({ signal }) => !signal.aborted).map(({ ply }) => ply);
  return { game, send, now };
}

test('once a hint has been asked for, each position is thought about until it is left', async () => {
  const { game, send, now } = await watched();
  await send({ type: 'move', pit: 1 });
  expect(now()).toEqual([]);
  game.controls.hint();
  game.controls.hint();
  expect(now()).toEqual([1]);
  await send({ type: 'move', pit: 1 });
  expect(now()).toEqual([2]);
  await send({ type: 'new' });
  expect(now()).toEqual([0]);
});

test('the thinking stops when hints have gone unused for a game or two', async () => {
  const { game, send, now } = await watched();
  game.controls.hint();
  for (let change = 1; change < HINT_ACTIVE_MOVES; change++)
    await send(change % 2 ? { type: 'move', pit: 1 } : { type: 'undo' });
  expect(now()).toEqual([1]);
  await send({ type: 'undo' });
  expect(now()).toEqual([]);
});

test("master thinks on a person's time, and a lower level does not", async () => {
  const [master, strong] = [await watched({ north: 'master' }), await watched({ north: 'strong' })];
  expect([master.now(), strong.now()]).toEqual([[0], []]);
  await master.send({ type: 'move', pit: 1 });
  expect(master.now()).toEqual([]);
});
