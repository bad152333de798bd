import { join } from 'node:path';
import { offerPty, Simulator } from 'sowlight/sim';
import { expect, onTestFinished, test } from 'vitest';
import { confined } from '../release/commands.ts';
import { ENDING_FLAGS, playEnding } from '../release/ending.ts';
import { releasedHome, sample, sampleText } from '../release/samples.ts';
import { startCli, tempFolder, waitFor } from '../support/cli/cli.ts';

async function releasedBoard() {
  const simulator = new Simulator({ hex: sampleText('sowlight.hex') });
  const pty = join(tempFolder(), 'port');
  const offer = await offerPty(simulator, pty);
  simulator.start();
  onTestFinished(async () => {
    await offer.close();
    simulator.stop();
  });
  return { simulator, pty };
}

test("today's host plays a game to its end on a board with the released firmware", async () => {
  const { simulator, pty } = await releasedBoard();

  const host = startCli(['play', '--port', pty, ...ENDING_FLAGS]);
  await host.until(({ board }) => board === 'connected');

  await playEnding(host, simulator);
  await waitFor(() => expect(simulator.pixels[13]).not.toBe(0));
  expect(simulator.violations).toEqual([]);
});

test('the board that the release last played on is picked from among others', async () => {
  const { pty } = await releasedBoard();
  const { board } = sample('home/last-board.json');
  const ports = [
    { ...board, serialNumber: 'ANOTHER' },
    { ...board, path: '/dev/ttyACM1', pty },
  ];
  const host = startCli(['play', '--json', '--no-web'], {
    home: releasedHome(),
    env: confined(ports),
  });
  const state = await host.until(({ board }) => board === 'connected');
  expect(sampleText('home/current/board.txt')).toContain(state.game);
});
