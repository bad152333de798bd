import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, startCli, tempFolder } from '../support/cli.ts';
import { fillWithGames, idAt } from '../support/records.ts';

test('a game outlives kill -9 and a second host, and can be listed, exported and replayed', async () => {
  const home = tempFolder();
  const first = startCli(['play', '--no-board', '--json', '--first', 'south'], { home });
  first.send('3\n6');
  const { game, south } = await first.until(({ ply }) => ply === 2);

  const second = startCli(['play', '--no-board', '--json'], { home });
  expect((await second.until(() => true)).game).not.toBe(game);
  await Promise.all([first.stop('SIGKILL'), second.stop()]);
  expect(second.stderr).toContain('separate game');

  const third = startCli(['play', '--no-board', '--json'], { home });
  expect(await third.until(() => true)).toMatchObject({ game, south, ply: 2 });
  await third.stop();
  expect(third.stderr).toContain('Resumed');

  expect(runCli(['games', '--json'], { home }).states).toMatchObject([{ game, ply: 2 }]);
  const file = join(tempFolder(), 'game.txt');
  expect(runCli(['games', game, '--out', file], { home }).status).toBe(0);
  expect(runCli(['games', 'last', '--out', file], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('such a file already'),
  });
  expect(runCli(['replay', file, '--moves', '2', '--json']).states).toMatchObject([
    { ply: 3, stores: [2, 1] },
  ]);
});

test('settings --create makes a file whose values are the defaults', () => {
  const home = tempFolder();
  expect(runCli(['settings', '--create', '--json'], { home }).states).toMatchObject([
    { path: join(home, 'settings.txt'), exists: true, settings: { seeds: 4, 'board port': null } },
  ]);
});

test('every reader of a record that ends in NULs says so', () => {
  const home = tempFolder();
  fillWithGames(home, 1);
  appendFileSync(join(home, 'games', `${idAt(0)}.txt`), '\0'.repeat(16));
  for (const args of [['games'], ['games', 'last'], ['replay', 'last']])
    expect(runCli(args, { home })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('16 NUL characters'),
    });
});
