import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CIRCUIT_BOARD_WIRING } from '../../../../host/board/wiring.ts';
import { Simulator } from '../../../../host/library/sim.ts';
import { setupInImage } from '../../../../sim/eeprom-image.ts';
import { startCli, tempFolder } from '../../../support/cli/cli.ts';
import { sharedTime } from '../../../support/cli/shared-time.ts';
import { eepromWith } from '../../../support/firmware/eeprom.ts';

test('setup --store puts the flags and the settings over what a board has, and says what changed', async () => {
  const home = tempFolder();
  const [port, file] = [join(home, 'port'), join(home, 'settings.txt')];
  const settings = 'board current cap: 2000\nboard colour order: rgb\n';
  writeFileSync(file, settings);
  const { clock, env, offer } = sharedTime();
  const eeprom = eepromWith({ setup: { wiring: { pixelsPerHollow: 8 } } });
  const simulator = new Simulator({ clock, eeprom });
  simulator.start();
  await offer(simulator.cable, port);
  const cli = startCli(['setup', '--store', '--pieces', 'seeds', '--port', port], { home, env });
  expect(await cli.exited).toBe(0);
  expect(setupInImage(simulator.eeprom.bytes)).toMatchObject({
    wiring: { pixelsPerHollow: 8, maxMilliamps: 2000, colorOrder: 'rgb' },
    pieces: 'seeds',
  });
  expect(cli.stdout.match(/board .*changed from .*/g)).toEqual([
    'board colour order: rgb  # changed from grb',
    'board pieces: seeds  # changed from lights',
    'board current cap: 2000  # changed from 350',
  ]);
  expect(cli.stdout).toContain('board low current: no\n');
  expect(readFileSync(file, 'utf8')).toBe(settings);
});

test('setup --store --circuit-board sets a blank board up, and asks nothing', async () => {
  const home = tempFolder();
  const port = join(home, 'port');
  const { clock, env, offer } = sharedTime();
  const simulator = new Simulator({ clock, wiring: { polarity: 'low', pixelsPerHollow: 12 } });
  simulator.start();
  await offer(simulator.cable, port);
  const cli = startCli(['setup', '--store', '--circuit-board', '--port', port], { home, env });
  expect(await cli.exited).toBe(0);
  expect(setupInImage(simulator.eeprom.bytes).wiring).toEqual(CIRCUIT_BOARD_WIRING);
});
