import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { offerPty, Simulator } from '../../host/library/sim.ts';
import { parseFlaws } from '../../sim/flaws.ts';
import { startCli, tempFolder, waitFor } from '../support/cli.ts';
import { makerAt } from '../support/maker.ts';
import { openTerminal } from '../support/tmux.ts';

test('a miswired board fails the doctor, is put right by setup, and then plays', async () => {
  const home = tempFolder();
  const port = join(home, 'port');
  const { wiring } = parseFlaws('shuffled zigzag rgb inverted');
  const simulator = new Simulator({ wiring: { ...wiring, pixelsPerHollow: 8 } });
  simulator.start();
  const offer = await offerPty(simulator, port);
  onTestFinished(() => offer.close().then(() => simulator.stop()));
  const attend = async (...args) => {
    const cli = startCli([...args, '--port', port], { home });
    createInterface(cli.child.stderr).on('line', makerAt(simulator));
    return { status: await cli.exited, stdout: cli.stdout };
  };

  expect(await attend('doctor')).toEqual({
    status: 1,
    stdout: expect.stringContaining('Run "sowlight setup"'),
  });
  expect(await attend('setup')).toEqual({
    status: 0,
    stdout: expect.stringContaining('board pixels: 8'),
  });
  expect((await attend('doctor', '--hands')).stdout).toMatch(
    /ok +inputs +All 12 work.\nok +lights +All 14 work/,
  );

  const play = startCli(['play', '--json', '--first', 'south', '--port', port], { home });
  await play.until(({ board }) => board === 'connected');
  simulator.tap(0);
  expect((await play.until(({ ply }) => ply === 1)).south).toEqual([0, 5, 5, 5, 5, 4]);
  await waitFor(() => {
    const litIn = (hollow) =>
      simulator.pixels.slice(hollow * 8, hollow * 8 + 8).filter(Boolean).length;
    expect([0, 1, 2, 3, 4, 5, 6, 7].map(litIn)).toEqual([0, 5, 5, 5, 5, 4, 0, 4]);
  });
});

test('setup on the simulator takes keys, and q leaves the settings alone', async () => {
  const terminal = openTerminal();
  terminal.run('sowlight setup --sim --flaws shuffled; echo "status $?"');
  await terminal.shows("Press South's pit 1.");
  terminal.keys('1');
  await terminal.shows("Press South's pit 2.");
  terminal.keys('q');
  await terminal.shows(/Nothing was changed.\s+status 1/);
});
