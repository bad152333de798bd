import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { callCli } from '../support/cli/call-cli.ts';
import { runCli, tempFolder } from '../support/cli/cli.ts';
import { fillWithGames, idAt } from '../support/store/records.ts';

const SAMPLE = fileURLToPath(new URL('../data/short-game.ogn', import.meta.url));
const SIX = '--seeds 6 --rules empty-capture';
const replay = (flags, moves) =>
  callCli(['replay', ...flags.split(' ').filter(Boolean), '--moves', moves]);

test.each([
  ['', 'CF', '4,4,0,5,5,0/5,5,5,5,4,4 2-0 north'],
  ['--rules oware', 'FfBeBc', '7,1,8,6,5,1/6,5,0,6,1,2 0-0 south'],
  [
    `--north-pits 8-13 ${SIX}`,
    '1-2 10 3 12 4 8 6 10 11 6 3',
    '6,5,0,1,13,1/2,12,0,0,5,13 7-7 south',
  ],
  [`--north-pits 7-12 ${SIX}`, '1-2 9 3 11 4 7 6 9 10 6 3', '6,5,0,1,13,1/2,12,0,0,5,13 7-7 south'],
  ['--position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N', 'cf', '5,5,5,5,4,4/4,4,0,5,5,0 0-2 south'],
])('replay %s --moves %s', async (flags, moves, position) => {
  expect((await replay(flags, moves)).stdout).toContain(position);
});

test.each([
  ['', '7', '--north-pits 8-13|7-12'],
  ['', '1 10', '--north-pits 8-13|7-12'],
  ['--north-pits 8-13', '1 7', "7 is South's store"],
  ['--north-pits 8-13', '1 2', "2 is a pit of South's. North is to move, and has pits 8-13."],
  ['--north-pits 7-12', '1 13', '13 is no pit'],
  ['', 'cf', 'If North starts, add --first north.'],
  ['', 'FfBeBc', 'The move before earned another. Are the --rules right?'],
])('replay %s --moves %s is refused', async (flags, moves, cause) => {
  expect(await replay(flags, moves)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('analyze takes the same notation', async () => {
  const args = [
    'analyze',
    '--json',
    '--position',
    '1-0-0-0-0-1-1-0-0-0-0-1-0-0-S',
    '--moves',
    'F A 13',
  ];
  expect((await callCli(args)).stderr).toContain('--north-pits 8-13|7-12');
  expect(runCli([...args, '--north-pits', '8-13']).status).toBe(0);
});

test('an .ogn file is replayed, and a mistake in one names the file, the line and the move', async () => {
  expect((await callCli(['replay', SAMPLE])).stdout).toContain('Kofi wins, 26 to 0.');
  const file = join(tempFolder(), 'wrong.txt');
  writeFileSync(file, readFileSync(SAMPLE, 'utf8').replace('7. F', '7. f'));
  for (const command of ['replay', 'analyze'])
    expect(await callCli([command, file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('wrong.txt: Line 9: Move 13 (f)'),
    });
});

test('games exports Oware as .ogn, and nothing else', async () => {
  const [home, file] = [tempFolder(), join(tempFolder(), 'game.OGN')];
  fillWithGames(home, 2, (hour) => (hour ? { rules: RULE_SETS.oware, moves: [6, 6] } : {}));
  expect((await callCli(['games', idAt(0), '--out', file], { home })).status).toBe(2);
  expect((await callCli(['games', idAt(1), '--out', file], { home })).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/\n1\. F f\n$/);
  expect((await callCli(['games', idAt(1), '--ogn'], { home })).stdout).toBe(
    readFileSync(file, 'utf8'),
  );
});
