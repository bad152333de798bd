import { expect, test } from 'vitest';
import { firmataLayoutFrom } from '../../host/store/firmata-keys.ts';
import { parseSettings } from '../../host/store/settings.ts';

const parse = (...lines) => parseSettings(['version: 1', ...lines].join('\n'));

test('pins may be in any case, with commas, and without their D', () => {
  const settings = parse('Firmata: UNO', 'firmata register: a1, 13 ,A05');
  expect(firmataLayoutFrom(settings.firmata, settings).outputs).toEqual(['A1', 'D13', 'A5']);
});

test("a Mega's pins are not held against an Uno, nor an Uno's against a Mega", () => {
  expect(parse('firmata: uno')['firmata lights']).toContain('D35');
  const settings = parse('firmata inputs: A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 A15 D53');
  expect(firmataLayoutFrom('mega', settings).inputs).toContain('A2');
  expect(() => firmataLayoutFrom('uno', settings)).toFailWith('has A6, which is no digital pin');
});

test.each([
  ['A1 A2', 'Give 3 pins, like "A2 A3 A4".'],
  ['A1 A2 B3', 'Give 3 pins'],
  ['A1 A2 D14', 'has D14, which is no digital pin of an Uno. Choose a free pin from D2-D13 and'],
  ['A1 A2 D1', 'has D1, which carries the USB connection'],
  ['A1 A2 A1', 'has A1, twice'],
  ['A1 A2 A0', 'has A0, which "firmata inputs" has too'],
])('a register on %s is refused', (pins, message) => {
  expect(() => parse('firmata: uno', `firmata register: ${pins}`)).toFailWith(message);
});
