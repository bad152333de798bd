import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI, tempFolder } from './cli.ts';

/** A real 80x24 terminal with a shell in it, where `sowlight` is the built program. */
export function openTerminal({ home = tempFolder(), env: added = {} } = {}) {
  const socket = join(tempFolder(), 'tmux');
  const { NO_COLOR, FORCE_COLOR, CI, ...inherited } = process.env;
  const env = { ...inherited, LANG: 'C.UTF-8', SOWLIGHT_HOME: home, PS1: '$ ', ...added };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], {
      env,
      encoding: 'utf8',
    });
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'bash --norc');
  const shell = Number(tmux('display-message', '-p', '#{pane_pid}'));
  onTestFinished(() => {
    // A host that is only hung up on saves its files, while its folder is being removed.
    const foreground = Number(readFileSync(`/proc/${shell}/stat`, 'utf8').split(' ')[7]);
    if (foreground > 1 && foreground !== shell)
      spawnSync('bash', ['-c', `kill -KILL -- -${foreground}`]);
    tmux('kill-server');
  });
  const terminal = {
    keys: (...keys) => tmux('send-keys', ...keys),
    run: (command) => terminal.keys(command, 'Enter'),
    text: () => tmux('capture-pane', '-p'),
    styledText: () => tmux('capture-pane', '-p', '-e'),
    modes: () =>
      tmux('display-message', '-p', 'alternate=#{alternate_on} cursor=#{cursor_flag}').trim(),
    // Each look holds up this process, and with it an emulator or a shared time that runs here.
    shows: (text) =>
      vi.waitFor(() => expect(terminal.text()).toMatch(text), { interval: 50, timeout: 60_000 }),
  };
  terminal.run(`sowlight() { '${process.execPath}' '${CLI}' "$@"; }; clear`);
  return terminal;
}
