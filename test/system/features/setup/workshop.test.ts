import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { Simulator } from '../../../../host/library/sim.ts';
import { setupInImage } from '../../../../sim/eeprom-image.ts';
import { parseFlaws } from '../../../../sim/flaws.ts';
import { startCli, tempFolder, waitFor } from '../../../support/cli/cli.ts';
import { sharedTime } from '../../../support/cli/shared-time.ts';
import { openTerminal } from '../../../support/cli/tmux.ts';
import { makerAt } from '../../../support/features/maker.ts';

test('a miswired board fails the doctor, is put right by setup, and then plays', async () => {
  const home = tempFolder();
  const port = join(home, 'port');
  const { wiring } = parseFlaws('shuffled zigzag rgb inverted');
  const { clock, env, offer } = sharedTime();
  const simulator = new Simulator({ clock, wiring: { ...wiring, pixelsPerHollow: 8 } });
  simulator.start();
  await offer(simulator.cable, port);
  const attend = async (...args) => {
    const cli = startCli([...args, '--port', port], { home, env });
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

  // On another computer.
  const play = startCli(['play', '--json', '--first', 'south', '--port', port], {
    home: tempFolder(),
    env,
  });
  await play.until(({ board }) => board === 'connected');
  simulator.tap(0);
  expect((await play.until(({ ply }) => ply === 1)).south).toEqual([0, 5, 5, 5, 5, 4]);
  await waitFor(() => {
    const litIn = (hollow) =>
      simulator.pixels.slice(hollow * 8, hollow * 8 + 8).filter(Boolean).length;
    expect([0, 1, 2, 3, 4, 5, 6, 7].map(litIn)).toEqual([0, 5, 5, 5, 5, 4, 0, 4]);
  });
});

test('setup --store puts on the board what the settings say', async () => {
  const home = tempFolder();
  const port = join(home, 'port');
  writeFileSync(join(home, 'settings.txt'), 'board pixels: 2\nboard pieces: seeds\n');
  const { clock, env, offer } = sharedTime();
  const simulator = new Simulator({ clock });
  simulator.start();
  await offer(simulator.cable, port);
  expect(await startCli(['setup', '--store', '--port', port], { home, env }).exited).toBe(0);
  expect(setupInImage(simulator.eeprom.bytes)).toMatchObject({
    wiring: { pixelsPerHollow: 2 },
    pieces: 'seeds',
  });
});

test.each([
  ['stuck:S4', 1, 'Found 1 problem.'],
  ['stuck:S4 chatter:N2', 2, 'Found 2 problems.'],
])('the doctor ends by counting the problems of a board with %s', async (flaws, count, line) => {
  const doctor = startCli(['doctor', '--sim', '--flaws', flaws], { env: sharedTime().env });
  expect(await doctor.exited).toBe(1);
  expect(doctor.stdout.match(/^BAD /gm)).toHaveLength(count);
  expect(doctor.stderr.split('\n').slice(-2)).toEqual([line, '']);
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
