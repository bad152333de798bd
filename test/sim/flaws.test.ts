import { expect, test } from 'vitest';
import { parseFlaws } from '../../sim/flaws.ts';
import { opened } from '../firmware/monitor.ts';

test.each([
  ['rgbw', 'grbw'],
  ['rgb rgbw', 'rgbw'],
  ['RGBW, unused:2, rgb', 'rgbw'],
])('"%s" gives %s pixels', (flaws, colorOrder) => {
  expect(parseFlaws(flaws).wiring).toMatchObject({ colorOrder });
});

test.each(['S2', 'S2+S2', 'S2+SS', 'S1+S2+S3'])('"bridge:%s" is refused', (pits) => {
  expect(() => parseFlaws(`bridge:${pits}`)).toThrow();
});

test('bridged pins are both active for as long as either pit is pressed', async () => {
  const { sim, clock, events } = await opened(undefined, parseFlaws('bridge: S2 + S3'));
  sim.tap(1, 30);
  await clock.run(20);
  sim.tap(2, 40);
  await clock.run(80);
  expect(events()).toEqual(['D 1', 'D 2', 'U 1 60', 'U 2 60']);
});
