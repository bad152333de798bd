// From spawning a command to its first output, as a multiple of the time that `node -e 0` takes. For
// `sim --json` that is its first state, resuming the same game with and without many saved games.
// Each figure is the median of 21 starts, taken in turns with the others'.
//
// Node reads the file that NODE_EXTRA_CA_CERTS names at every start, which can double its time and so
// flatter a multiple. The targets were set with Debian's certificates there; both cases are shown.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { SavedGames } from '../../host/store/saved-games.ts';
import { fillWithGames } from '../support/store/records.ts';
import { percentile, report } from './report.ts';

const CLI = fileURLToPath(new URL('../../dist/host/cli/main.js', import.meta.url));
const GAMES = 10_000;
const STARTS = 21;

const CERTIFICATES = '/etc/ssl/certs/ca-certificates.crt';
const SIM = [CLI, 'sim', '--json'];
const COMMANDS = [
  { name: 'replay', args: [CLI, 'replay', '--moves', '3 6 2'], atMost: 2 },
  { name: 'sim', args: SIM, atMost: 4.5 },
  ...['--help', 'games', 'puzzles', 'settings'].map((name) => ({ name, args: [CLI, name] })),
];

export async function run() {
  const [empty, full] = [0, 1].map(() => mkdtempSync(join(tmpdir(), 'sowlight-')));
  try {
    for (const home of [empty, full]) await startUp(SIM, home);
    for (const certificates of [CERTIFICATES, '']) {
      const [bare, ...times] = await mediansOf(
        [['-e', '0'], ...COMMANDS.map(({ args }) => args)].map(
          (args) => () => startUp(args, empty, certificates),
        ),
      );
      report(`node -e 0, ${certificates ? 'with' : 'without'} extra certificates`, bare, 'ms');
      for (const [at, { name, atMost }] of COMMANDS.entries())
        report(`  ${name}`, times[at] / bare, 'times', certificates ? { atMost } : {});
    }

    fillWithGames(full, GAMES);
    const [none, many] = await mediansOf([empty, full].map((home) => () => startUp(SIM, home)));
    report('sim with no saved games', none, 'ms');
    report('sim with 10,000 saved games', many, 'ms');
    report('the second over the first', many / none, 'times', { atMost: 1.2 });

    const started = performance.now();
    const games = new SavedGames(homeFolderAt(full));
    let length = 0;
    for (const id of games.ids()) if (games.file(id) && ++length === 20) break;
    report(`listing the newest ${length} of them`, performance.now() - started, 'ms');
  } finally {
    for (const home of [empty, full]) rmSync(home, { recursive: true, force: true });
  }
}

/** In turns, so that a busy moment slows all alike. */
async function mediansOf(starts: (() => Promise<number>)[]) {
  const samples = starts.map((): number[] => []);
  for (let count = 0; count < STARTS; count++)
    for (const [at, start] of starts.entries()) samples[at].push(await start());
  return samples.map((each) => percentile(each, 0.5));
}

/** Until the first output, or the end if there is none. */
async function startUp(args: string[], home: string, certificates = '') {
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...process.env, SOWLIGHT_HOME: home, NODE_EXTRA_CA_CERTS: certificates || undefined },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  const ms = performance.now() - started;
  child.stdin.end();
  const [status] = await closed;
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}.`);
  return ms;
}
