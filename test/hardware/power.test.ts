import { expect, test } from 'vitest';
import { BUILDS } from '../../hardware/power/checks.ts';
import { drawing, labels } from './drawing.ts';

/** The netlist's nodes, under the names that the guide and the diagram give them. */
const NETS: Record<string, string> = {
  supply: 'VBUS',
  fused: 'FUSED',
  gate: 'GATE',
  lights: 'RINGS',
  v5: 'NANO',
  a1: 'IN',
  buffered: 'OUT',
  data: 'DIN',
  esr: 'GND',
  0: 'GND',
};
const VALUES: Record<string, string> = {
  '0.029': '3 A',
  sup53p06: 'SUP53P06-20',
  schottky: '1N5817',
  ahc125: '74AHC125',
  '1000u': '1000 µF',
  '1u': '1 µF',
  '100n': '100 nF',
  330: '330 Ω',
  '100k': '100 kΩ',
};

const parts = [...drawing('power/rings.cir').matchAll(/^[RX]?([CDFQRU]\d) (.+) (\S+)$/gm)].map(
  ([, name, nodes, value]) => ({
    name,
    value: VALUES[value],
    joins: nodes
      .split(' ')
      .map((node) => NETS[node])
      .join(', '),
  }),
);
const rows = drawing('power.md')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .map((line) => line.split(/ ?\| ?/).slice(1, -1));

test("the guide's parts and their connections are the simulated ones", () => {
  const listed = [...drawing('power.md').matchAll(/^- ([A-Z]\d), (\d+ \S+|\S+) .*: (.+)$/gm)].map(
    ([, name, value, joins]) => ({ name, value, joins }),
  );
  expect(parts).toHaveLength(12);
  expect(new Set(listed)).toEqual(new Set(parts));
});

test("the power board's diagram has the simulated parts", () => {
  const drawn = labels(drawing('diagrams/power-board.svg')).filter((text) =>
    /^[A-Z]\d /.test(text),
  );
  expect(drawn.sort()).toEqual(parts.map(({ name, value }) => `${name} ${value}`).sort());
});

test("the rings' diagram wires each of the power board's pads", () => {
  const pads = ['VBUS', 'RINGS', 'NANO', 'IN', 'OUT'];
  for (const name of ['power-board', 'nano-rings']) {
    expect(labels(drawing(`diagrams/${name}.svg`))).toEqual(expect.arrayContaining(pads));
  }
});

test.each(['nano-buttons', 'nano-sensors'])('%s puts no capacitor on USB', (name) => {
  expect(drawing(`diagrams/${name}.svg`)).not.toContain('µF');
});

test.each(Object.entries(BUILDS))('the budget for "%s" is the simulated one', (name, build) => {
  const [, inputs = '', cap = ''] = rows.find(([first]) => first === name) ?? [];
  expect(Number.parseInt(cap, 10) / 1000).toBe(build.capAmps);
  expect((12 * Number(/× (\d+)/.exec(inputs)?.[1] ?? 0)) / 1000).toBe(build.sensorAmps);
});
