import { describe, expect, test } from 'vitest';
import {
  BUILDS,
  CHECKS,
  measure,
  OLD_PIXELS,
  OLD_RINGS,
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

describe('the old circuit fails the same checks:', () => {
  test('1000 µF on USB takes about a hundred times the charge allowed', async () => {
    expect(failures(await measure([OLD_PIXELS]))['Surge from USB']).toBeGreaterThan(4000);
  });

  test('USB first pushes current into unpowered rings', async () => {
    const failed = failures(await measure([OLD_RINGS], [['usb in']]));
    expect(failed['Current into DIN']).toBeGreaterThan(10);
  });

  test('the supply alone meets 1000 µF at once, and leaves the Nano dead', async () => {
    const failed = failures(await measure([OLD_RINGS], [['supply in']]));
    expect(failed['Surge from the supply']).toBeGreaterThan(4000);
    expect(failed['Nano, on either plug']).toBeLessThan(1);
  });
});

test('a netlist that ngspice cannot run is an error, not a pass', async () => {
  const missing = { ...RINGS, netlist: 'missing.cir' };
  await expect(simulate(missing, ['usb in'], CORNER)).rejects.toThrow();
});
