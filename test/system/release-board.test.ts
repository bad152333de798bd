import { join } from 'node:path';
import { offerPty, Simulator } from 'sowlight/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { confined } from '../release/commands.ts';
import { releasedHome, sample, sampleText } from '../release/samples.ts';
import { startCli, tempFolder, waitFor } from '../support/cli.ts';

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
  const position = '0,0,0,1,0,1/1,0,0,0,0,1 5-9 south';
  const flags = ['--json', '--no-web', '--pace', '400', '--position', position];
  const host = startCli(['play', '--port', pty, ...flags]);
  await host.until(({ board }) => board === 'connected');

  for (const [ply, input] of [5, 3, 11, 6].entries()) {
    // A stall of this computer can end the session and void a tap. Tapping an emptied pit is harmless.
    await vi.waitFor(
      () => {
        if (host.state.ply === ply) simulator.tap(input);
        expect(host.state.ply).toBe(ply + 1);
      },
      { timeout: 60_000, interval: 500 },
    );
  }
  expect(host.state).toMatchObject({ over: true, stores: [6, 12], winner: 'north' });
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
