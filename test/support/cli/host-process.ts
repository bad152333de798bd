import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { offerOnPty } from '../../../host/node/pty.ts';
import { realTime } from '../../../host/node/real-time.ts';
import { CLI } from './cli.ts';

const PATIENCE_MS = 60_000;

/** For the benchmarks. A test passes `sharedTime()` in its place. */
export const REAL_TIME = { clock: realTime, env: {}, offer: offerOnPty };

/** `sowlight play` with a new game on a port. It needs no test runner, since the benchmarks use it too. */
export function playOn(path: string, home: string, flags: string[], env = {}) {
  const args = [CLI, 'play', '--port', path, '--json', '--first', 'south', '--new', ...flags];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, SOWLIGHT_HOME: home, ...env },
  });
  const exited = once(child, 'close');
  const host = {
    pid: child.pid,
    states: [],
    stderr: '',
    type: (line: string) => child.stdin.write(`${line}\n`),
    async until(condition: () => boolean) {
      const deadline = performance.now() + PATIENCE_MS;
      while (!condition()) {
        if (child.exitCode !== null || performance.now() > deadline) {
          throw new Error(
            `Never true: ${condition}\n${JSON.stringify(host.states.at(-1))}\n${host.stderr}`,
          );
        }
        await sleep(10);
      }
    },
    connected: () => host.until(() => host.states.at(-1)?.board === 'connected'),
    /** Ctrl-C. Gives the exit status. */
    async quit() {
      child.kill('SIGINT');
      return (await exited)[0];
    },
  };
  createInterface(child.stdout).on('line', (line) => host.states.push(JSON.parse(line)));
  child.stderr.on('data', (text) => {
    host.stderr += text;
  });
  return host;
}
