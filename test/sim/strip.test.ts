import { expect, test } from 'vitest';
import { Chip } from '../../sim/chip/chip.ts';
import { ATMEGA328P, CYCLES_PER_US } from '../../sim/chip/model.ts';
import { Strip } from '../../sim/strip.ts';

function stripOf(length, kind?) {
  const time = new Chip(ATMEGA328P, new Uint8Array());
  const strip = new Strip(time, length, kind);
  const latches = [];
  strip.latches.subscribe((latch) => latches.push(latch));
  const wait = (us) => time.runUntil(time.cycles + us * CYCLES_PER_US);
  const pulse = (highUs) => {
    strip.edge(true);
    wait(highUs);
    strip.edge(false);
    wait(1.25 - highUs);
  };
  const send = (grb) => {
    for (let bit = 23; bit >= 0; bit--) pulse((grb >> bit) & 1 ? 0.75 : 0.375);
  };
  return { strip, latches, wait, pulse, send };
}

test('green, red and blue on the wire show after 300 µs of low', () => {
  const { strip, wait, send } = stripOf(2);
  send(0x112233);
  send(0xff0080);
  wait(290);
  expect(strip.pixels).toEqual([0, 0]);
  wait(10);
  expect(strip.pixels).toEqual([0x221133, 0x00ff80]);
  expect(strip.violations).toEqual([]);
});

test('a long burst runs off the end, and a short one leaves the rest as it was', () => {
  const { latches, wait, send } = stripOf(2);
  for (const burst of [[1, 2, 3], [4]]) {
    burst.forEach(send);
    wait(300);
  }
  expect(latches).toMatchObject([
    { pixels: [1, 2], written: 3 },
    { pixels: [4, 2], written: 1 },
  ]);
});

test('an RGBW pixel takes a fourth byte, which whitens it, and waits for all four', () => {
  const { strip, wait, send } = stripOf(2, 'rgbw');
  send(0x10f830);
  send(0x09ffff);
  wait(300);
  expect(strip.pixels).toEqual([0xff1939, 0]);
});

test('a pulse of 0.8125 µs is too long for an RGBW pixel', () => {
  const { strip, pulse } = stripOf(1, 'rgbw');
  pulse(0.8125);
  expect(strip.violations).toEqual(['high for 0.8125 µs at bit 0']);
});

test.each([0.1875, 0.625, 1])('a pulse of %d µs is a violation', (us) => {
  const { strip, pulse } = stripOf(1);
  pulse(us);
  expect(strip.violations).toEqual([`high for ${us} µs at bit 0`]);
});

test('a pause within a burst is measured, and is a violation beyond 20 µs', () => {
  const { strip, latches, wait, send } = stripOf(2);
  send(1);
  wait(30);
  send(1);
  wait(300);
  expect(latches).toMatchObject([{ longestGapUs: 30.5 }]);
  expect(strip.violations).toEqual(['low for 30.5 µs at bit 24']);
});

test('pixels go dark without power', () => {
  const { strip, wait, send } = stripOf(1);
  send(0xffffff);
  wait(300);
  strip.powerOff();
  expect(strip.pixels).toEqual([0]);
});
