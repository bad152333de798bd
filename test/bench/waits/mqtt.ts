// A broker on loopback, a host in a process of its own, and the commands that reach its table.
import { startBroker } from '../../../host/node/mqtt/embedded.ts';
import type { Input } from './inputs.ts';
import { BOARD_SHOWN, startCommand, timeCommand } from './terminal.ts';

export async function timeMqtt({ size, seeds, freshHome }: Input) {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  const [hostsHome, home] = [freshHome(), freshHome()];
  const broker = ['--mqtt', localUrl];
  const table = [...broker, '--table', 'bench', '--no-web'];
  const time = (name: string, args: string[], ready?: RegExp) =>
    timeCommand(`${size}, ${name}`, args, home, ready);
  const host = (...args: string[]) =>
    startCommand(['play', '--no-board', ...table, ...args], hostsHome, { plain: true });
  try {
    const resumed = host();
    await resumed.shows(/sowlight watch/);
    await time('watch --table', ['watch', ...table], BOARD_SHOWN);
    await time('watch, for the list', ['watch', ...broker]);
    await time('watch --save-rules', ['watch', ...table, '--save-rules', '-']);
    await resumed.stop();

    const inviting = host('--new', '--north', 'remote', '--first', 'south', '--seeds', `${seeds}`);
    const { found: invite } = await inviting.shows(/sowlight join (\S+)\s/);
    await time('join', ['join', invite, '--no-web'], BOARD_SHOWN);
    await inviting.stop();
    await time('forget', ['forget', 'bench', ...broker]);
  } finally {
    await close();
  }
}
