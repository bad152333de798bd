import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatPosition,
  letterOf,
  newGame,
  parseActions,
  parseWrittenMoves,
  playWritten,
  RULE_SETS,
  workingGame,
} from '../../host/engine/index.ts';
import { mutated, runs } from '../fuzz/mutations.ts';
import { anyWholeGame } from '../support/engine/arbitraries.ts';

const { kalah, oware } = RULE_SETS;
function played(rules, text, start?) {
  const game = workingGame(newGame(rules, start));
  for (const move of parseWrittenMoves(text)) playWritten(game, move);
  return game;
}
const after = (rules, text) => formatPosition(played(rules, text).position);

test.each(['CF', 'C F', 'C-F', 'C,6', '1. C F', 'C+1 F +1'])('%s is two moves of South', (text) => {
  expect(after(kalah, text)).toBe('4,4,0,5,5,0/5,5,5,5,4,4 2-0 north');
});

test.each([
  'FfBeBc',
  '1. F f 2. B e 3. B c',
  '1.F 1...f\r\n2.B! {a bad face} e?! 3.B c *',
  '1. F f 2. B e 3. B c 25-14',
  '1. 6 6 2. 2 5 3. 2 3',
])('%j is read as pasted', (text) => {
  expect(after(oware, text)).toBe(after(oware, '6 6 2 5 2 3'));
});

test.each([
  [kalah, 'cf', 'South is to move'],
  [kalah, 'Cf', 'South is to move'],
  [oware, 'FFB', 'North is to move'],
  [oware, 'F+2', 'marked +2, but captures 0'],
  ...['G', 'e4', '3C', '2.5', '3 6. 2', 'C 2.', '+2', 'C {', 'C (F)', 'deaf?x'].map((text) => [
    kalah,
    text,
    'is not a move',
  ]),
])('a wrong list is refused (%#)', (rules, text, message) => {
  expect(() => played(rules, text)).toFailWith(message);
});

test('a swap changes the players, and not the letters', () => {
  const pie = { ...kalah, pie: true };
  expect(after(pie, 'CFswapb')).toBe(after(pie, '3 6 swap 2'));
});

test('any game under any rules is read back from its letters', () => {
  fc.assert(
    fc.property(anyWholeGame, ({ rules, start, plies, position }) => {
      const text = plies.map((ply) => (ply.type === 'swap' ? 'swap' : letterOf(ply))).join('');
      expect(played(rules, text, start).position).toEqual(position);
    }),
    runs(30),
  );
});

test('what parseActions accepts means the same here', () => {
  fc.assert(
    fc.property(mutated(' 3-6, SWAP\n2 ', '1-2 10 25-10'), (text) => {
      let actions: unknown;
      try {
        actions = parseActions(text);
      } catch {
        return;
      }
      expect(parseWrittenMoves(text).map(({ action }) => action)).toEqual(actions);
    }),
    runs(500),
  );
});
