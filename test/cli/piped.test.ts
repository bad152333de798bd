import { expect, test } from 'vitest';
import { callCli } from '../support/cli/call-cli.ts';
import { runCli } from '../support/cli/cli.ts';

test('sim plays piped lines to the end of a game, and exits when they run out', () => {
  const run = runCli(
    ['sim', '--json', '--no-web', '--rules', 'relay', '--majority', '--first', 'south'],
    {
      input: '\uFEFF2\r\n 1 \r\n\r\n4\nUNDO\nredo\n6\n4\n5\n2\n4\n6\n1',
    },
  );
  expect(run.states[0]).toMatchObject({ ply: 0, board: 'searching', toMove: 'south' });
  expect(run.states.at(-1)).toMatchObject({
    ply: 9,
    stores: [25, 0],
    winner: 'south',
    toMove: null,
  });
  expect([run.status, run.stderr]).toEqual([0, 'Line 13: The game is over.\n']);
});

test('a pipe gets plain text', () => {
  const { stdout } = runCli(['sim', '--first', 'north'], { input: '3\n' });
  expect(stdout).toContain('Player 2 sows 4 seeds from pit 3 and earns another move.');
  expect(stdout).toMatch(/^[\n -~]+$/);
});

test('with no command, the help ends with one that plays', async () => {
  const { status, stderr } = await callCli([]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/sowlight sim --north beginner\n$/);
});
