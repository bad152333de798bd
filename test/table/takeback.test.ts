import { expect, test } from 'vitest';
import { recast, TWO_HUMANS } from '../../host/table/opening.ts';
import { isLevel, seatsOf } from '../../host/table/table.ts';
import { canUndo } from '../../host/table/takeback.ts';
import { testPlatform, testSession } from '../support/session.ts';
import { makeTable } from '../support/table.ts';

const app = { via: 'app' };

async function playOut(table, actions) {
  for (const pit of actions) {
    const { kind } = seatsOf(table.state)[table.state.game.position.toMove];
    const command = pit === 'swap' ? { type: 'swap' } : { type: 'move', pit };
    expect(await table.send(command, isLevel(kind) ? { via: 'computer' } : app)).toEqual({
      ok: true,
    });
  }
}

test.each([
  ["the computer's answer", 'south', [1, 1], 0],
  ['its extra move', 'south', [1, 3, 1], 0],
  ['its swap', 'south', [1, 'swap'], 0],
  ['its answer to a swap', 'north', [1, 'swap', 1], 1],
  ["only the last of a person's two moves", 'south', [3, 1, 1], 1],
])('after a restart, Redo puts back what Undo took, with %s', async (_, first, actions, left) => {
  const platform = testPlatform();
  const role = { type: 'host', game: { first, pie: true, north: 'beginner' } };
  const before = await testSession({ role }, platform);
  await playOut(before.table, actions);
  const { game } = before.table.state;
  await before.table.send({ type: 'undo' }, app);
  expect(before.table.state.game.plies).toHaveLength(left);
  await before.close();
  const { table, close } = await testSession({ role }, platform);
  await table.send({ type: 'redo' }, app);
  expect(table.state.game).toEqual(game);
  await close();
  expect((await testSession({ role }, platform)).table.state.game).toEqual(game);
});

test('two undos take two redos', async () => {
  const table = makeTable({ seats: { ...TWO_HUMANS, north: recast(TWO_HUMANS.north, 'casual') } });
  await playOut(table, [1, 1, 4, 3]);
  const plies = [];
  for (const type of ['undo', 'undo', 'redo', 'redo']) {
    await table.send({ type }, app);
    plies.push(table.state.game.plies.length);
  }
  expect(plies).toEqual([2, 0, 2, 4]);
});

test('there is nothing to undo while only the computer has moved', async () => {
  const table = makeTable({ seats: { ...TWO_HUMANS, south: recast(TWO_HUMANS.south, 'casual') } });
  await playOut(table, [1]);
  expect([canUndo(table.state), (await table.send({ type: 'undo' }, app)).ok]).toEqual([
    false,
    false,
  ]);
  await playOut(table, [1]);
  expect(canUndo(table.state)).toBe(true);
});
