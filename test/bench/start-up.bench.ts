// From spawning `sowlight sim --json` to its first state, resuming the same game with and without
// many saved games. Each figure is the median of 21 starts, taken in turns with the other's.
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

export async function run() {
  const [empty, full] = [0, 1].map(() => mkdtempSync(join(tmpdir(), 'sowlight-')));
  try {
    for (const home of [empty, full]) await startUp(home);
    fillWithGames(full, GAMES);
    const [without, withGames] = [[], []];
    // In turns, so that a busy moment slows both alike.
    for (let count = 0; count < STARTS; count++) {
      without.push(await startUp(empty));
      withGames.push(await startUp(full));
    }
    const [none, many] = [percentile(without, 0.5), percentile(withGames, 0.5)];
    report('start-up with no saved games, median', none, 'ms');
    report('start-up with 10,000 saved games, median', many, 'ms');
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

async function startUp(home: string) {
  const started = performance.now();
  const child = spawn(process.execPath, [CLI, 'sim', '--json'], {
    env: { ...process.env, SOWLIGHT_HOME: home },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  const shown = await Promise.race([
    once(child.stdout, 'data').then(() => performance.now()),
    closed.then(() => undefined),
  ]);
  if (shown === undefined) throw new Error('sim ended without printing a state.');
  child.stdin.end();
  await closed;
  return shown - started;
}
