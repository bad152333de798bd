import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRules } from '../../host/engine/index.ts';
import { entriesOf, formatEntry } from '../../host/text/entries.ts';
import { cleanName } from '../../host/text/names.ts';
import { didYouMean } from '../../host/text/spelling.ts';
import { english } from '../../host/words/english.ts';

test.each([
  '„Team #blau“',
  '« Team #bleu »',
  '»Team #blå«',
  '”Team #blå”',
  '‚Team #blau‘',
  '「组 #蓝」',
  'The “Team #blue” rules',
  '“A” or “B”',
  '‘A’ or ‘B’',
  "'A' or 'B'",
  '"A" or "B"',
  '12" board',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} Ours',
])('the name %s is read as typed, with or without a comment', (name) => {
  expect(parseRules(`name: ${name}`).name).toBe(name);
  expect(parseRules(`name: ${name}  # Ann's idea`).name).toBe(name);
});

test.each([
  ['“Team #blue”', 'Team #blue'],
  ['“The “best” one” # ours', 'The “best” one'],
  ['‘Zoë’s game’', 'Zoë’s game'],
  ["'90s rules # the kids' choice", "'90s rules"],
  ['\u200fשרה\u200f', 'שרה'],
  ['\u202bسارة\u061c 2\u202c', 'سارة 2'],
  ['\u2067"שרה #א"\u2069', 'שרה #א'],
  ['Man\u00adcala\u200b', 'Mancala'],
])('the name %s is read as %s', (typed, name) => {
  expect(parseRules(`name: ${typed}`).name).toBe(name);
});

test.each(['\u2028', '\u2029', '\v', '\f'])('pasted line break %# ends a line', (end) => {
  expect(parseRules(`name: Ours${end}# easy${end}seeds: 3${end}`)).toMatchObject({
    name: 'Ours',
    seeds: 3,
  });
});

test('direction marks do not hide a comment or a number', () => {
  expect(parseRules('\u200f# הערה\n\u200fseeds: \u200e3\u200f # קל').seeds).toBe(3);
});

test('any value of one line reads back as it was written', () => {
  const value = fc.string({ unit: fc.constantFrom(...'#"\'“”„‘’«» a1\u200f') });
  fc.assert(fc.property(value, (text) => entriesOf(formatEntry('key', text))[0].value === text));
});

test('a long name is not cut within an emoji', () => {
  expect(cleanName(`${'a'.repeat(38)}👩‍👩‍👧`)).toBe('a'.repeat(38));
});

test.each([
  ['avalanche', 'relay'],
  ['Avalanch', 'relay'],
  ['capture', 'kalah'],
  ['capture mode', 'kalah'],
  ['empty', 'empty-capture'],
])('for the rules "%s", the hint is %s', (typed, ours) => {
  expect(() => parseRules(`based on: ${typed}`)).toFailWith(`Did you mean "${ours}"?`);
});

test("another game's word is no hint where it is a choice itself", () => {
  expect(english(didYouMean('captrue', ['capture', 'kalah']))).toBe('Did you mean "capture"?');
});

test.each([
  "Team 'a #b'",
  "'A' or 'B #b'",
  '’Lag #blå’',
  '״צוות #כחול״',
  '【队 #蓝】',
  '〈A #b〉',
  '＂A #b＂',
  '〝队 #蓝〞',
])('the # in %s is text, and a comment may follow', (value) => {
  expect(entriesOf(`name: ${value} # ours`)).toMatchObject([{ value, comment: ' # ours' }]);
});

test('two apostrophes hide no comment', () => {
  expect(entriesOf("name: Rock 'n roll # the kids' game")[0].value).toBe("Rock 'n roll");
});

test('a line is read the same with a space before it', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'ab1_ ,/-:#="'), maxLength: 5 });
  fc.assert(
    fc.property(piece, piece, (key, value) => {
      expect(entriesOf(`${key}: ${value}`)).toEqual(entriesOf(` ${key}: ${value}`));
    }),
    { numRuns: 2000 },
  );
});
