import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callCli } from '../support/cli/call-cli.ts';
import { tempFolder } from '../support/cli/cli.ts';
import { fillWithGames, idAt } from '../support/store/records.ts';

test('a saved game is exported, never over a file, and replayed', async () => {
  const home = tempFolder();
  fillWithGames(home, 1, () => ({ moves: [3, 6] }));
  const file = join(tempFolder(), 'game.txt');
  expect((await callCli(['games', idAt(0), '--out', file], { home })).status).toBe(0);
  expect(await callCli(['games', 'last', '--out', file], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('such a file already'),
  });
  expect((await callCli(['replay', file, '--moves', '2', '--json'])).states).toMatchObject([
    { ply: 3, stores: [2, 1] },
  ]);
});

test('a long list has every game in order, and names each damaged file', async () => {
  const home = tempFolder();
  fillWithGames(home, 120);
  for (const hour of [0, 70]) appendFileSync(join(home, 'games', `${idAt(hour)}.txt`), 'move: 9\n');
  const { states, stderr } = await callCli(['games', '--json'], { home });
  const sound = Array.from({ length: 119 }, (_, at) => 119 - at).filter((hour) => hour !== 70);
  expect(states.map(({ game }) => game)).toEqual(sound.map(idAt));
  expect(stderr.match(/[\d-]+(?=\.txt)/g)).toEqual([idAt(70), idAt(0)]);
});

test('settings --create makes a file whose values are the defaults', async () => {
  const home = tempFolder();
  expect((await callCli(['settings', '--create', '--json'], { home })).states).toMatchObject([
    { path: join(home, 'settings.txt'), exists: true, settings: { seeds: 4, 'board port': null } },
  ]);
});

test.each([
  ['inputs: D1 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12 A0', 2, 'has D1, which carries the USB'],
  ['register: A2 A2 A4', 2, 'has A2, twice'],
  ['lights: 2 23 24 25 26 27 28 29 30 31 32 33 34 35', 2, 'which "firmata inputs" has too'],
  ['inputs: 40 41 42 43 44 45 46 47 48 49 50 51', 0, ''],
])('with no chip named, settings checks "firmata %s"', async (line, status, why) => {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.txt'), `firmata ${line}\n`);
  expect(await callCli(['settings'], { home })).toMatchObject({
    status,
    stderr: expect.stringContaining(why),
  });
});

test('every reader of a record that ends in NULs says so', async () => {
  const home = tempFolder();
  fillWithGames(home, 1);
  appendFileSync(join(home, 'games', `${idAt(0)}.txt`), '\0'.repeat(16));
  for (const args of [['games'], ['games', 'last'], ['replay', 'last']])
    expect(await callCli(args, { home })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('16 NUL characters'),
    });
});
