import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/host/cli/main.js', import.meta.url));

/** NODE_OPTIONS for a program that listens only on loopback, even with --lan, and has no serial port. */
export const CONFINED = `--import ${new URL('confine.js', import.meta.url)}`;

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function waitFor(check, timeout = 30_000) {
  return vi.waitFor(check, { timeout, interval: 5 });
}

export function statesIn(stdout) {
  return stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Runs the built program to its end. */
export function runCli(args, { input = '', home = tempFolder(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    timeout: 50_000,
    env: { ...process.env, SOWLIGHT_HOME: home, ...env },
  });
  return {
    status,
    stdout,
    stderr,
    get states() {
      return statesIn(stdout);
    },
  };
}

/** Starts the built program. It is killed when the test ends, if it still runs. */
export function startCli(args, { home = tempFolder(), env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { ...process.env, SOWLIGHT_HOME: home, ...env },
  });
  const closed = once(child, 'close');
  const cli = {
    child,
    stdout: '',
    stderr: '',
    get states() {
      return statesIn(cli.stdout);
    },
    get state() {
      const line = cli.stdout.split('\n').at(-2);
      return line && JSON.parse(line);
    },
    send: (line) => child.stdin.write(`${line}\n`),
    /** Waits until the newest state satisfies `check`, and gives it. */
    until: (check, timeout) =>
      waitFor(() => {
        const { state } = cli;
        if (state && check(state)) return state;
        throw new Error(`No state with ${check}. Last: ${JSON.stringify(state)}\n${cli.stderr}`);
      }, timeout),
    exited: closed.then(([status]) => status),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return cli.exited;
    },
  };
  child.stdin.on('error', () => {});
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      cli[name] += text;
    });
  }
  onTestFinished(() => cli.stop('SIGKILL'));
  return cli;
}
