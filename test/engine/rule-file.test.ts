import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../host/base/errors.ts';
import { formatRules, newGame, parseRules, RULE_SETS } from '../../host/engine/index.ts';
import { cleanName, parseName } from '../../host/text/names.ts';
import { anyRules } from '../support/engine/arbitraries.ts';

const anyName = fc
  .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'#"\'“”: =a1') }))
  .map(cleanName)
  .filter(Boolean);

test('any rules, under any name, read back as they were written', () => {
  fc.assert(
    fc.property(anyRules, anyName, (rules, name) => {
      expect(parseRules(formatRules({ ...rules, name }))).toEqual({ ...rules, name });
    }),
    { numRuns: 500 },
  );
});

test('a damaged rule file gives playable rules or an InputError, and nothing else', () => {
  fc.assert(
    fc.property(
      anyRules,
      fc.nat(170),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (rules, at, cut, junk) => {
        const text = formatRules(rules);
        let read = RULE_SETS.kalah;
        try {
          read = parseRules(text.slice(0, at) + junk + text.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        expect(newGame(read).position.toMove).toBe('south');
      },
    ),
  );
});

test('a version 1 rule file opens', () => {
  expect(parseRules(readFileSync('test/data/version-1/rules.txt', 'utf8'))).toEqual({
    name: "Zoë's hill",
    seeds: { south: [1, 2, 3, 4, 5, 6], north: [6, 5, 4, 3, 2, 1] },
    sowing: 'single',
    capture: 'always',
    extraMove: false,
    leftovers: 'nobody',
    pie: true,
    majority: true,
  });
});

test('case, spacing, line endings and comments do not matter', () => {
  const text =
    '\uFEFF NAME = Class #3 # ours\r\n\r\n\tExtra_Move:OFF\rBased-On : Empty Capture #yes';
  expect(parseRules(text)).toEqual({
    ...RULE_SETS['empty-capture'],
    name: 'Class #3',
    extraMove: false,
  });
});

test.each([
  ['seeds: 3\ncaptrue: never', 'Line 2: There is no key "captrue". Did you mean "capture"?'],
  ['pie rule: yes', 'Did you mean "pie"?'],
  ['colour: red', 'The keys are: version, name'],
  ['constructor: 1', 'There is no key'],
  ['capture: allways', 'Did you mean "always"? Choose from: never, facing, always, count.'],
  ['seeds: 13', 'from 1 to 12'],
  ['seeds:', '"seeds" cannot be empty'],
  ['seeds: 0,0,0,0,0,0/1,1,1,1,1,1', 'South needs at least one seed'],
  ['seeds: 999,0,0,0,0,0/1,1,1,1,1,1', 'at most 999'],
  ['seeds 4', 'Line 1: "seeds 4" is not of the form'],
  ['pie: yes\n\nPIE: no', 'Line 3: "pie" is on line 1 already'],
  ['stores: 2\nversion: 3', 'format version 3'],
  ['name: a\x1b[2Jb', '"a?[2Jb"'],
  [`name: ${'x'.repeat(2000)}`, 'at most 1000 characters'],
  ['# nothing', 'There are no rules in it'],
])('mistake %# is named', (text, message) => {
  expect(() => parseRules(text)).toFailWith(message);
});

test('house rules cannot pass for a built-in set', () => {
  expect(parseRules('name: KALAH.\ncapture: never').name).toBe('kalah (house rules)');
  expect(parseRules('seeds: 3', 'relay').name).toBe('relay (house rules)');
  expect(parseRules('name: Kalah\nseeds: 3')).toEqual({ ...RULE_SETS.kalah, seeds: 3 });
});

test('a name loses what could steer a screen, and keeps any script', () => {
  expect(cleanName(' A\u202Eb\x1b\n c ')).toBe('Ab c');
  expect(cleanName('\u200d\u0301')).toBe('');
  expect(cleanName('😀'.repeat(50))).toBe('😀'.repeat(40));
  expect(parseName('علی\u200cرضا')).toBe('علی\u200cرضا');
  expect(() => parseName('A\u202Eb')).toFailWith('A name has');
});
