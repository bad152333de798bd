import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { CLI, runCli, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { fillWithGames, idAt, recordText } from '../../support/store/records.ts';

/** Runs a line of bash in the home folder, which has one game unless it is given. */
function shell(line, home = tempFolder()) {
  if (!existsSync(join(home, 'games'))) fillWithGames(home, 1);
  const script = `set -o pipefail; sowlight() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, SOWLIGHT_HOME: home, NODE: process.execPath, CLI };
  return spawnSync('bash', ['-c', script], { env, cwd: home, encoding: 'utf8', timeout: 50_000 });
}

function flood(cli, text) {
  Readable.from(
    (function* () {
      for (;;) yield text.repeat(10_000);
    })(),
  ).pipe(cli.child.stdin);
}

test.each([
  'games last',
  'games --json',
  'replay last',
  'settings',
  '--help',
  'analyze --position "0,0,0,0,0,1/1,0,0,0,0,0 0-0 south"',
  'play --no-board --no-web --json',
])('%s fails with one message when its output cannot be written', (command) => {
  const { status, stderr } = shell(`sowlight ${command} > /dev/full`);
  expect(status).toBe(1);
  expect(stderr.match(/^Cannot write.*/gm)).toEqual([
    'Cannot write to standard output: the disk is full.',
  ]);
});

test('a write that only partly fits is a failure too', () => {
  expect(shell('ulimit -f 1; sowlight sim --help > help.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('may not grow'),
  });
});

test('games --json needs little memory for many games, and a closed pipe ends it quietly', () => {
  const home = tempFolder();
  fillWithGames(home, 5000, () => ({ moves: [3, 6, 2] }));
  const small = 'export NODE_OPTIONS=--max-old-space-size=16';
  expect(shell(`${small}; sowlight games --json | wc -l`, home)).toMatchObject({
    status: 0,
    stdout: '5000\n',
  });
  expect(shell('sowlight games --json | head -c 1', home)).toMatchObject({ status: 0, stderr: '' });
});

test('--out - is standard output', () => {
  const home = tempFolder();
  expect(shell('sowlight games last --out -', home)).toMatchObject({
    status: 0,
    stdout: recordText(),
  });
  expect(existsSync(join(home, '-'))).toBe(false);
});

test('quitting with moves that could not be saved fails, and says so', () => {
  const home = join(tempFolder(), 'file');
  writeFileSync(home, '');
  expect(runCli(['sim', '--no-web', '--json'], { home, input: '3\n' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Some moves are lost'),
  });
});

test('after a record is edited during play, every command names the copy', async () => {
  const home = tempFolder();
  const cli = startCli(['sim', '--no-web', '--json', '--first', 'south'], { home });
  cli.send('3\n6');
  const { game } = await cli.until(({ ply }) => ply === 2);
  const path = join(home, 'games', `${game}.txt`);
  writeFileSync(path, readFileSync(path, 'utf8').replace('move: 6', 'move: 5'));
  cli.send('2');
  const { south, north } = await cli.until(({ ply }) => ply === 3);
  await cli.stop();
  expect(runCli(['games', 'last', '--json'], { home }).states).toMatchObject([
    { game: `${game}-2`, south, north },
  ]);
  expect(runCli(['sim', '--no-web', '--new'], { home }).stderr).toContain(`kept as ${game}-2.`);
});

test.each([
  ['1\n', 'SIGTERM'],
  ['nonsense\n', 'SIGINT'],
  ['\n', 'SIGTERM'],
])('under a flood of %j the board connects, and %s ends it', async (text, signal) => {
  const cli = startCli(['sim', '--no-web', '--json']);
  cli.child.stderr.removeAllListeners('data').resume();
  flood(cli, text);
  await cli.until(({ board }) => board === 'connected');
  expect(await cli.stop(signal)).toBe(0);
});

test('a signal ends a flood whose messages nobody reads', async () => {
  const cli = startCli(['sim', '--no-web', '--json']);
  cli.child.stderr.pause();
  flood(cli, 'nonsense\n');
  await cli.until(({ board }) => board === 'connected');
  cli.child.kill();
  expect(await once(cli.child, 'exit')).toEqual([0, null]);
});

test('a start removes the drafts that a killed process left', async () => {
  const home = tempFolder();
  fillWithGames(home, 1);
  const { pid } = spawnSync(process.execPath, ['--version']);
  const drafts = [
    `games/.${idAt(1)}.txt.${pid}.12345.0.tmp`,
    `.settings.txt.${pid}.12345.0.tmp`,
  ].map((name) => join(home, name));
  for (const draft of drafts) writeFileSync(draft, '');
  startCli(['play', '--no-board', '--no-web'], { home });
  await waitFor(() => expect(drafts.filter(existsSync)).toEqual([]));
});
