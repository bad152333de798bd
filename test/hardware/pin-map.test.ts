import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portBConfig, portCConfig, portDConfig } from 'avr8js';
import { describe, expect, test } from 'vitest';
import { lightOfInput } from '../../host/board/board.ts';
import { DEFAULT_PIN_LISTS } from '../../host/board/firmata/layout.ts';
import { PINS } from '../../host/board/wiring.ts';
import { ATMEGA328P } from '../../sim/chip/model.ts';
import { opened } from '../firmware/monitor.ts';
import { drawing, groups, HARDWARE, labels, pairs } from './drawing.ts';

const PIN = /^[AD]\d+$/;
const HOLLOW = /^(South|North) (\d|store)$/;
const HOLLOWS = ['South', 'North'].flatMap((side) =>
  [1, 2, 3, 4, 5, 6, 'store'].map((hollow) => `${side} ${hollow}`),
);
const NANOS = ['nano-buttons.svg', 'nano-rings.svg', 'nano-sensors.svg'];

const diagram = (name: string) => drawing(`diagrams/${name}`);
const pinsOfHollows = (svg: string) => pairs(svg, PIN, HOLLOW).sort();
const inputs = (pins: readonly string[]) =>
  pins.map((pin, input) => `${pin}: ${HOLLOWS[lightOfInput(input)]}`).sort();

describe('the drawings', () => {
  test('are all checked here, or in power.test.ts', () => {
    expect(readdirSync(join(HARDWARE, 'diagrams')).sort()).toEqual(
      [
        ...NANOS,
        'egg-carton-layout.svg',
        'mega-leds.svg',
        'power-board.svg',
        'uno-leds.svg',
      ].sort(),
    );
  });

  test.each([
    ...NANOS.map((name) => `diagrams/${name}`),
    'diagrams/egg-carton-layout.svg',
    'egg-carton-template.svg',
  ])('%s gives each pit its pin', (path) => {
    expect(pinsOfHollows(drawing(path))).toEqual(inputs(PINS.inputs));
  });

  test.each(NANOS)('%s chains the lights in order from the data pin', (name) => {
    const svg = diagram(name);
    expect(pairs(svg, PIN, /data/)).toEqual([`${PINS.pixelData}: pixel data`]);
    const chain = groups(groups(svg, 'id="chain"')[0], 'transform');
    expect(chain.map((light) => labels(light).join(' '))).toEqual(HOLLOWS);
  });

  test.each(NANOS)("%s has the Nano's pins where its maker puts them", (name) => {
    const svg = diagram(name);
    const side = (x: number) =>
      [...svg.matchAll(new RegExp(`<text x="${x}"[^>]*>([^<]*)<`, 'g'))].map(([, pin]) => pin);
    // Both sides from the USB socket down.
    expect(side(483).join(' ')).toBe('D13 3V3 REF A0 A1 A2 A3 A4 A5 A6 A7 5V RST GND VIN');
    expect(side(617).join(' ')).toBe('D12 D11 D10 D9 D8 D7 D6 D5 D4 D3 D2 GND RST RX0 TX1');
  });

  test("the Uno's has Firmata's pins, and the lights in order on the shift registers", () => {
    const svg = diagram('uno-leds.svg');
    const [data, clock, latch] = DEFAULT_PIN_LISTS.register;
    expect(pinsOfHollows(svg)).toEqual(inputs(DEFAULT_PIN_LISTS.inputs));

    const [first, second] = ['first', 'second'].map((chip) => groups(svg, `id="${chip}-chip"`)[0]);
    expect(pairs(first, PIN, /\(\d+\)/)).toEqual([
      `${data}: DS (14)`,
      `${clock}: SHCP (11)`,
      `${latch}: STCP (12)`,
    ]);
    // Q0 is the chip's pin 15, and Q1-Q7 are its pins 1-7.
    const outputs = (hollows: string[]) => hollows.map((name, q) => `Q${q} (${q || 15}): ${name}`);
    expect(pairs(first, /^Q/, HOLLOW)).toEqual(outputs(HOLLOWS.slice(0, 8)));
    expect(pairs(second, /^Q/, HOLLOW)).toEqual(outputs(HOLLOWS.slice(8)));
  });

  test("the Mega's has Firmata's pins on its buttons and its LEDs", () => {
    const rows = groups(diagram('mega-leds.svg'), 'class="row"');
    const wiredTo = (part: string) =>
      rows
        .filter((row) => row.includes(`href="#${part}"`))
        .map((row) =>
          [PIN, HOLLOW].map((kind) => labels(row).find((l) => kind.test(l))).join(': '),
        );
    expect(wiredTo('button').sort()).toEqual(inputs(DEFAULT_PIN_LISTS.inputs));
    expect(wiredTo('led')).toEqual(
      DEFAULT_PIN_LISTS.lights.map((pin, light) => `${pin}: ${HOLLOWS[light]}`),
    );
  });
});

describe('the firmware', () => {
  const header = readFileSync(join(HARDWARE, '../firmware/sowlight/pins.h'), 'utf8');
  const constant = (name: string) => new RegExp(`${name} = (\\w+);`).exec(header)?.[1];
  const PORTS = { B: portBConfig, C: portCConfig, D: portDConfig };

  test.each(Object.entries(PORTS))("names the map's inputs on port %s", (letter, port) => {
    const bits = PINS.inputs.map((pin) => ATMEGA328P.pins[pin]).filter((pin) => pin.port === port);
    const mask = bits.reduce((sum, { bit }) => sum | (1 << bit), 0);
    expect(Number(constant(`kInputsOn${letter}`))).toBe(mask);
  });

  test("names the map's data pin", () => {
    const { port, bit } = ATMEGA328P.pins[PINS.pixelData];
    expect(port).toBe(PORTS.C);
    expect(constant('kPixelDataOnC')).toBe(`PC${bit}`);
  });

  test("as built, reports each of the simulator's inputs under its own number", async () => {
    const { sim, clock, events, acknowledge } = await opened();
    for (const input of PINS.inputs.keys()) {
      sim.setInput(input, true);
      await clock.until(() => events().length > input, 100);
      await acknowledge();
    }
    expect(events()).toEqual(PINS.inputs.map((_, input) => `D ${input}`));
  });

  test("as built, lights the simulator's strip in the order of the hollows", async () => {
    const { draw } = await opened();
    const colors = HOLLOWS.map((_, light) => light + 1);
    const frame = colors.map((color) => color.toString(16).toUpperCase().padStart(6, '0'));
    await draw(`L 02 00 ${frame.slice(0, 7).join(' ')}`);
    expect(await draw(`L 03 00 @7 ${frame.slice(7).join(' ')}`)).toEqual(colors);
  });
});
