import { describe, expect, test } from 'vitest';
import {
  BUILDS,
  CHECKS,
  measure,
  ordersFor,
  passes,
  type Readings,
} from '../../../hardware/power/checks.ts';
import { simulate } from '../../../hardware/power/simulate.ts';

const RINGS = BUILDS['Buttons, rings'];
const CORNER = { usbVolts: 5, supplyVolts: 5.1, thresholdVolts: 2 };

const failures = (readings: Readings) =>
  Object.fromEntries([...readings].filter(([name, value]) => !passes(name, value)));

describe.each(Object.entries(BUILDS))('%s', (_, build) => {
  test.each(ordersFor(build).map((order) => [order.join(', '), order] as const))(
    'keeps every limit through: %s',
    async (_, order) => {
      const readings = await measure([build], [order]);
      expect(readings.size).toBeGreaterThan(0);
      expect(failures(readings)).toEqual({});
    },
  );
});

test('every check takes a reading from a board with rings', async () => {
  const readings = await measure([RINGS], [['usb in', 'supply in']]);
  expect([...readings.keys()].sort()).toEqual(Object.keys(CHECKS).sort());
});

test('the supply alone carries the Nano and the rings at their cap', async () => {
  const [{ samples }] = await simulate(RINGS, ['supply in'], CORNER);
  expect(samples.at(-1)?.supplyAmps).toBeGreaterThan(RINGS.capAmps + 0.05);
});

test.each([
  ['Buttons, pixels', 'usb in', 'Current from USB'],
  ['Buttons, rings', 'supply in', 'Current from the supply'],
])('%s with twice the cap fail the checks', async (name, action, check) => {
  const build = { ...BUILDS[name], capAmps: 2 * BUILDS[name].capAmps };
  expect(failures(await measure([build], [[action]]))).toHaveProperty([check]);
});

test('a netlist that ngspice cannot run is an error, not a pass', async () => {
  const missing = { ...RINGS, netlist: 'missing.cir' };
  await expect(simulate(missing, ['usb in'], CORNER)).rejects.toThrow();
});
