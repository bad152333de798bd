import { expect, test } from 'vitest';

import { legalPits } from '../../host/engine/index.ts';
import { seatsOf } from '../../host/table/table.ts';
import { runCli } from '../support/cli/cli.ts';
import { makeBoardGame } from '../support/table.ts';

/** The computer here plays its first legal pit. */
async function against(options = {}) {
  const analyzer = {
    choose: async (_, { position, rules }) => ({ action: legalPits(position, rules)[0] }),
  };
  return makeBoardGame({ north: 'casual', platform: { analyzer }, ...options });
}

test('the computer lets a move be shown before it answers, and nobody can move for it', async () => {
  const game = await against();
  await game.press('S1');
  await game.press('N2');
  await game.clock.run(1000);
  expect(game.plies).toBe(1);
  await game.clock.run(1000);
  expect(game.plies).toBe(2);
});

test('with real seeds, the computer waits until they have been sown', async () => {
  const game = await against({ pieces: 'seeds' });
  await game.press('S1');
  await game.clock.run(60_000);
  expect(game.plies).toBe(1);
  await game.press('S1');
  await game.clock.run(1000);
  expect(game.activity.chore).toMatchObject({ type: 'call', hollow: 7 });
});

test("a takeback goes back to before the person's move, and cancels a reply on its way", async () => {
  const game = await against();
  for (const wait of [5000, 100]) {
    await game.press('S1');
    await game.clock.run(wait);
    await game.table.send({ type: 'undo' }, { via: 'terminal' });
    await game.clock.run(5000);
    expect(game.plies).toBe(0);
  }
});

test('two computers play game after game', async () => {
  const game = await against({ south: 'casual' });
  const ids = new Set();
  await game.clock.until(() => ids.add(game.table.state.id).size === 3, 1e6);
  expect(game.plies).toBe(0);
});

test('the menu seats a level on the other row', async () => {
  const game = await against({ north: 'human', lit: false });
  await game.press('N2+N5', 1300);
  for (const pit of ['N1', 'N4', 'N5']) await game.press(pit);
  expect(seatsOf(game.table.state)).toMatchObject({
    south: { kind: 'master', name: 'Master' },
    north: { kind: 'human' },
  });
});

test('holding the last two pits flashes the hinted pit', async () => {
  const game = await makeBoardGame({
    platform: { analyzer: { choose: async () => ({ action: 3 }) } },
  });
  await game.press('S5+S6', 1250);
  expect(['S2', 'S3'].map((pit) => game.glow(pit).tone)).toEqual(['south', 'good']);
});

test("piped lines wait for the human's turn, and sim ends after the last reply", () => {
  const run = runCli(
    [
      'sim',
      '--json',
      '--north',
      'casual',
      '--first',
      'north',
      '--position',
      '1,1,1,1,1,2/1,0,0,0,0,9 0-0 north',
    ],
    { input: '6\n' },
  );
  expect(run.stderr).not.toContain('Line');
  expect(run.states.at(-1)).toMatchObject({ toMove: 'south', south: { 5: 0 } });
  expect(run.states.at(-1).ply).toBeGreaterThanOrEqual(3);
});

test('analyze prints the value of each pit, and knows a finished position', () => {
  const analyze = (position) => runCli(['analyze', '--json', '--position', position]).states;
  expect(analyze('0,2,0,0,3,0/0,1,1,0,3,0 31-7 south')).toMatchObject([
    { value: 30, moves: { 2: 30, 5: 18 }, exact: true },
  ]);
  expect(analyze('0,0,0,0,0,0/0,1,1,0,3,0 31-7 north')).toMatchObject([
    { value: -19, moves: {}, over: true, winner: 'south' },
  ]);
});
