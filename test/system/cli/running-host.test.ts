import { expect, test } from 'vitest';
import { runCli, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';

test('the simulator connects through the real firmware', async () => {
  const cli = startCli(['sim', '--json']);
  await cli.until(({ board }) => board === 'connected');
  expect(await cli.stop('SIGINT')).toBe(0);
});

test('play runs on when its lines run out, and says what is wrong with the port', async () => {
  const cli = startCli(['play', '--json', '--port', '/no/such/port']);
  cli.child.stdin.end('1\n');
  await cli.until(({ ply, board }) => ply === 1 && board === 'searching');
  await waitFor(() => expect(cli.stderr).toContain('/no/such/port'));
  expect(cli.child.exitCode).toBeNull();
  expect(await cli.stop()).toBe(0);
});

test('a game outlives kill -9 and a second host, and is listed', async () => {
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
});
