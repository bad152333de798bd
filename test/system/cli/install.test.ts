import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { tempFolder, waitFor } from '../../support/cli/cli.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const PROGRAM = `
import { newGame, play, RULE_SETS, type Side } from 'sowlight';
import { ManualClock, Simulator } from 'sowlight/sim';

const side: Side | null = play(newGame(RULE_SETS.kalah), 1).position.toMove;
const clock = new ManualClock();
const simulator = new Simulator({ clock });
simulator.start();
clock.advance(1000);
console.log(side, simulator.pixels.filter(Boolean).length);
// @ts-expect-error: this shows that the types are really there
export const wrong = () => play(newGame(RULE_SETS.kalah), 'pass');
`;

const run = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const staging = mkdtempSync(join(tmpdir(), 'sowlight-'));
const sources = {};

beforeAll(() => {
  // A repository of the files as they are now, committed or not.
  const repository = join(staging, 'repository');
  for (const file of run(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    ROOT,
  )
    .split('\0')
    .filter(Boolean)) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'test'],
  ])
    run('git', args, repository);
  const [, printed] = /^npm install (.+)$/m.exec(
    readFileSync(join(ROOT, 'docs/library.md'), 'utf8'),
  );
  sources.git = printed.replace('URL', pathToFileURL(repository).href).split(' ');
  // Packing builds, so it is done in the copy: other tests are using this clone's dist/.
  symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'));
  const packed = run('npm', ['pack', '--silent', '--pack-destination', staging], repository);
  sources.tarball = join(staging, packed.trim().split('\n').at(-1));
});
afterAll(() => rmSync(staging, { recursive: true, force: true }));

test.each([
  ['tarball', '--include=optional'],
  ['git', '--omit=optional'],
])('installed from the %s with %s, everything is there', async (source, optional) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', optional, sources[source]].flat(), folder);
  const bin = join(folder, 'node_modules', '.bin', 'sowlight');
  const options = {
    cwd: folder,
    env: { ...process.env, SOWLIGHT_HOME: join(folder, 'home') },
    encoding: 'utf8',
  };

  const host = spawn(
    bin,
    ['sim', '--web', '0', '--seeds', '1', '--south', 'beginner', '--north', 'casual'],
    options,
  );
  onTestFinished(() => host.kill('SIGKILL'));
  let said = '';
  for (const stream of [host.stdout, host.stderr]) {
    stream.on('data', (text) => {
      said += text;
    });
  }
  await waitFor(() => expect(said).toMatch(/ wins, | a draw/));
  await waitFor(() => expect(said).toContain('Connected to the board'));
  const url = /http:\S+/.exec(said)[0];
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(new URL(script, url))).status).toBe(200);

  const site = join(folder, 'node_modules', 'sowlight', 'dist', 'site', 'index.html');
  expect(readFileSync(site, 'utf8')).toContain('Content-Security-Policy');

  const bundle = join(folder, 'node_modules', 'sowlight', 'dist', 'host', 'cli', 'bundle');
  expect(readFileSync(join(bundle, 'LICENSES.md'), 'utf8')).toMatch(/## commander .*\s+.*MIT/);

  // The firmware is read before the port is opened, and serialport's binding is what finds no port.
  expect(spawnSync(bin, ['flash', '--port', join(folder, 'none')], options).stderr).toContain(
    'no such port',
  );

  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules', '@types')];
  run(
    join(ROOT, 'node_modules', '.bin', 'tsc'),
    ['--strict', '--module', 'nodenext', ...types, 'program.ts'],
    folder,
  );
  expect(run(process.execPath, ['program.js'], folder)).toBe('north 2\n');
});
