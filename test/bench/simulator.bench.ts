// Start to playable is the median of seven starts of `sowlight sim --json`, up to the first state
// whose board is `connected`. The idle load is the user and system time of the whole `sowlight sim`
// process over ten seconds, with its view drawn on an 80 by 24 pseudo-terminal and the pits of the
// side to move breathing.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  constants,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from '../support/cli/cli.ts';
import { percentile, report } from './report.ts';

const STARTS = 7;
const WARM_UP_MS = 3000;
const IDLE_MS = 10_000;

export async function run() {
  const starts = [];
  while (starts.length < STARTS) starts.push(await inFreshHome(timeToPlayable));
  report('start to playable, median', percentile(starts, 0.5), 'ms', { atMost: 1500 });
  report('idle in a terminal', await inFreshHome(idleLoad), '% of a core', { atMost: 15 });
}

async function inFreshHome(measure) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const stops = [];
  const start = (program, args, stdio) => {
    const env = {
      ...process.env,
      SOWLIGHT_HOME: home,
      TERM: 'xterm-256color',
      NO_COLOR: undefined,
    };
    const child = spawn(program, args, { env, stdio });
    const closed = once(child, 'close');
    stops.unshift(() => child.kill() && closed);
    return child;
  };
  try {
    return await measure(start, home);
  } finally {
    for (const stop of stops) await stop();
    rmSync(home, { recursive: true, force: true });
  }
}

async function timeToPlayable(start) {
  const startedAt = performance.now();
  const sim = start(process.execPath, [CLI, 'sim', '--json'], ['pipe', 'pipe', 'ignore']);
  for await (const line of createInterface(sim.stdout)) {
    if (JSON.parse(line).board === 'connected') return performance.now() - startedAt;
  }
  throw new Error('The simulator ended before its board was connected.');
}

/** On a pseudo-terminal of 80 by 24, so that drawing the view is part of the cost. */
async function idleLoad(start, home) {
  const path = join(home, 'terminal');
  const socat = start('socat', [`PTY,link=${path}`, 'STDIO'], ['pipe', 'ignore', 'inherit']);
  while (!existsSync(path) && socat.exitCode === null) await sleep(10);
  const terminal = openSync(path, constants.O_RDWR | constants.O_NOCTTY);
  execFileSync('stty', ['cols', '80', 'rows', '24'], { stdio: [terminal] });
  const sim = start(process.execPath, [CLI, 'sim'], [terminal, terminal, 'inherit']);
  closeSync(terminal);
  await sleep(WARM_UP_MS);
  const before = cpuMs(sim.pid);
  await sleep(IDLE_MS);
  return (100 * (cpuMs(sim.pid) - before)) / IDLE_MS;
}

/** User and system time of all threads: fields 14 and 15 of Linux's `stat`, in hundredths. */
function cpuMs(pid: number) {
  const fromThird = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fromThird[11]) + Number(fromThird[12])) * 10;
}
