import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { report } from '../report.ts';
import type { Input } from './inputs.ts';
import { BOARD_SHOWN, CLI, startCommand, timeCommand } from './terminal.ts';

export async function timeCommands({ size, seeds, id, moves, record, ogn, freshHome }: Input) {
  const home = freshHome();
  const time = (name: string, args = name.split(' '), ready?: RegExp) =>
    timeCommand(`${size}, ${name}`, args, home, ready);
  for (const name of ['--help', 'settings', 'puzzles', 'games', 'replay last']) await time(name);
  await time('games ID --ogn', ['games', id, '--ogn']);
  await time('replay RECORD', ['replay', record]);
  await time('replay OGN', ['replay', ogn]);
  await time('replay --moves', ['replay', '--rules', 'oware', '--moves', moves.join(' ')]);
  await time(`analyze --seeds ${seeds}`);
  await time(`analyze --rules relay --seeds ${seeds}`);
  await time('analyze --moves', ['analyze', '--rules', 'oware', '--moves', moves.join(' ')]);
  await time('analyze RECORD', ['analyze', record], /\w/);
  await time(`fairness --seeds ${seeds} --no-changes`);
  await time(`fairness --rules relay --seeds ${seeds} --no-changes`);
  await time('sim, resuming', ['sim', '--web', '0'], BOARD_SHOWN);
  await time('play --no-board, resuming', ['play', '--no-board', '--web', '0'], BOARD_SHOWN);
  await time('sim --puzzle today', ['sim', '--puzzle', 'today', '--no-web'], BOARD_SHOWN);

  const started = performance.now();
  const sim = 'sim --no-web --new --rules oware --first south'.split(' ');
  execFileSync(process.execPath, [CLI, ...sim], {
    input: moves.join('\n'),
    env: { ...process.env, SOWLIGHT_HOME: home },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  report(`${size}, piped moves, each one saved: the end`, performance.now() - started, 'ms');
}

/** The board is the emulated one, on a serial port. It has no bootloader, so only the first words of `flash` count. */
export async function timeBoardCommands({ freshHome }: Input) {
  const home = freshHome();
  const port = join(home, 'port');
  const board = startCommand(['sim', '--pty', port], freshHome(), { plain: true });
  await board.shows(/The board is on/);
  const time = (name: string, ready?: RegExp) =>
    timeCommand(name, [...name.split(' '), '--port', port], home, ready);
  await time('doctor --no-hands', /\binputs\b/);
  await time('setup --store');
  await time('setup', /\w/);
  await time('play --web 0', BOARD_SHOWN);
  await time('flash', /\w/);
  await board.stop();
}
