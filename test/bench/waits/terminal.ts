// The built command line on a pseudo-terminal, since some commands tell only a person how they are getting on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { report } from '../report.ts';

export const CLI = fileURLToPath(new URL('../../../dist/host/cli/main.js', import.meta.url));
export const NO_LONG_WAIT = { atMost: 1000 };
/** The full screen names the pits. */
export const BOARD_SHOWN = /pit 6/;
/** This only catches a hang. */
const PATIENCE_MS = 120_000;

const running = new Set<{ stop(): Promise<unknown> }>();

/** `shows` and `ended` count milliseconds from the start. With `plain`, the command prints lines. */
export function startCommand(args: string[], home: string, { plain = false, env = {} } = {}) {
  const words = [process.execPath, CLI, ...args].map(
    (word) => `'${word.replaceAll("'", "'\\''")}'`,
  );
  const line = `stty cols 100 rows 30; exec ${words.join(' ')}`;
  const started = performance.now();
  const child = spawn('script', ['-qefc', line, '/dev/null'], {
    env: { ...process.env, ...env, SOWLIGHT_HOME: home, TERM: plain ? 'dumb' : 'xterm-256color' },
    timeout: PATIENCE_MS,
  });
  child.stdin.on('error', () => {});
  const chunks: { ms: number; text: string }[] = [];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    chunks.push({ ms: performance.now() - started, text: stripVTControlCharacters(text) });
  });
  const ended = once(child, 'close').then(([status]) => {
    running.delete(command);
    return { status, ms: performance.now() - started };
  });
  const command = {
    ended,
    said: () => chunks.map(({ text }) => text).join(''),
    async shows(pattern: RegExp): Promise<{ ms: number; found: string }> {
      let said = '';
      for (let at = 0; ; at++) {
        if (at === chunks.length) await Promise.race([once(child.stdout, 'data'), ended]);
        if (at === chunks.length) throw new Error(`${args[0]} never showed ${pattern}: ${said}`);
        said += chunks[at].text;
        const match = pattern.exec(said);
        if (match) return { ms: chunks[at].ms, found: match.at(-1) };
      }
    },
    stop() {
      child.stdin.write('\x03');
      return ended;
    },
  };
  running.add(command);
  return command;
}

export function stopCommands() {
  return Promise.all([...running].map((command) => command.stop()));
}

/** Reports the first words, and then the end or, for a command that goes on, when it shows `ready`. */
export async function timeCommand(name: string, args: string[], home: string, ready?: RegExp) {
  const command = startCommand(args, home);
  report(`${name}: first words`, (await command.shows(/\w/)).ms, 'ms', NO_LONG_WAIT);
  if (ready) {
    report(`${name}: ready`, (await command.shows(ready)).ms, 'ms');
    await command.stop();
    return;
  }
  const { status, ms } = await command.ended;
  if (status !== 0) throw new Error(`${name} failed: ${command.said()}`);
  report(`${name}: the end`, ms, 'ms');
}
