import { expect, test } from 'vitest';
import { callCli } from '../support/cli/call-cli.ts';

test('replay --json prints the final state alone', async () => {
  const run = await callCli([
    'replay',
    '--json',
    '--pie',
    '--rules',
    'KALAH',
    '--moves',
    '3 6 swap 2',
  ]);
  expect(run.states).toMatchObject([
    {
      south: [4, 4, 0, 5, 5, 0],
      north: [5, 0, 6, 6, 5, 5],
      stores: [2, 1],
      toMove: 'north',
      over: false,
      winner: null,
    },
  ]);
  expect([run.status, run.stderr]).toEqual([0, '']);
});

test('replay tells each move and the result', async () => {
  const run = await callCli([
    'replay',
    '--position',
    '0,0,0,0,0,2/3,3,3,0,0,0 21-16 south',
    '--moves',
    '6',
  ]);
  expect(run.stdout).toContain('South sows 2 seeds from pit 6. North gets the 10 seeds left.');
  expect(run.stdout).toContain('North wins, 26 to 22.');
});

test.each([
  [['replay', '--moves', '3 3'], 'Pit 3 is empty'],
  [['replay', '--position', '4,4/4,4 0-0 south'], 'South needs 6 pits'],
  [['replay', '--seeds', '13'], 'from 1 to 12'],
  [['sim', '--sedes', '3'], 'Did you mean --seeds?'],
  [['sim', '--position', '0,0,0,0,0,0/1,0,0,0,0,0 1-1 north'], 'already over'],
  [['sim', '--first', 'south', '--position', '1,0,0,0,0,0/1,0,0,0,0,0 1-1 north'], 'North to move'],
])('%j gets one clear line and status 2', async (args, cause) => {
  const run = await callCli(args);
  expect([run.status, run.stdout]).toEqual([2, '']);
  expect(run.stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
