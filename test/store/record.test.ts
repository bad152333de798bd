import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionOf, formatPosition } from '../../host/engine/index.ts';
import { applyChange } from '../../host/table/changes.ts';
import { TWO_HUMANS } from '../../host/table/opening.ts';
import { formatChange, formatRecord, parseRecord } from '../../host/table/record.ts';
import { english } from '../../host/words/english.ts';
import { anyWholeGame } from '../support/engine/arbitraries.ts';

const SAMPLE = readFileSync('test/data/version-1/game.txt', 'utf8');

test('any game reads back as it was, with its revision and what redo would play', () => {
  fc.assert(
    fc.property(anyWholeGame, fc.nat(), (whole, back) => {
      const game = { ...whole, plies: [], position: whole.start };
      const opening = {
        id: 'a',
        revision: 0,
        game,
        first: 'random',
        startSeats: TWO_HUMANS,
        choosing: false,
      };
      const changes = [
        ...whole.plies.map((ply) => ({ type: 'play', action: actionOf(ply) })),
        { type: 'undo', plies: 1 + (back % whole.plies.length) },
      ];
      const state = changes.reduce((before, change) => applyChange(before, change).state, opening);
      expect(parseRecord(formatRecord({ opening, changes }))).toMatchObject({ state, changes });
    }),
    { numRuns: 30 },
  );
});

test('a version 1 record opens', () => {
  const { state } = parseRecord(SAMPLE);
  expect(formatPosition(state.game.position)).toBe('4,4,0,5,5,0/5,0,6,6,5,5 2-1 north');
  expect(state).toMatchObject({
    revision: 7,
    game: { undone: [1] },
    startSeats: { south: { name: 'Zoë' } },
  });
});

test('a write torn at any byte loses at most its own change, and the record can go on', () => {
  const whole = parseRecord(SAMPLE).changes;
  const header = SAMPLE.indexOf('starter:');
  for (let cut = header; cut <= SAMPLE.length; cut++) {
    const ended = SAMPLE.slice(header, cut).split('\n').length - 1;
    for (const padding of ['', '\0'.repeat(40)]) {
      const { changes, text } = parseRecord(SAMPLE.slice(0, cut) + padding);
      expect([ended, ended + 1]).toContain(changes.length);
      expect(
        parseRecord(text + whole.slice(changes.length).map(formatChange).join('')).changes,
      ).toEqual(whole);
    }
  }
  expect(parseRecord(`${SAMPLE}\0\0\0\0: 3\n`)).toMatchObject({
    text: SAMPLE,
    loss: expect.anything(),
  });
});

test('a record saved without a final newline opens whole', () => {
  expect(parseRecord(SAMPLE.trimEnd())).toEqual(parseRecord(SAMPLE));
});

test('a record cut within its header is refused', () => {
  for (let cut = 0; cut < SAMPLE.indexOf('\n\n'); cut++) {
    expect(() => parseRecord(SAMPLE.slice(0, cut))).toFailWith(/is missing|no game record/);
  }
});

test.each([
  ['move: 6', 'move: 3', 'Line 26: Pit 3 is empty'],
  ['move: 6', 'mvoe: 6', 'Did you mean "move"?'],
  ['move: 6', '\0\0\0\0', 'has control characters'],
  ['north player: 2', 'north player: 1', 'one must be 1'],
  ['game: ', 'game: ../', 'An id is'],
  ['version: 1', 'version: 3', 'Update Sowlight'],
])('%j changed to %j is refused', (sound, damaged, message) => {
  expect(() => parseRecord(SAMPLE.replace(sound, damaged))).toFailWith(message);
});

test.each([
  ['mov', 'The last line, "mov", is cut short, and is left out.'],
  ['\0'.repeat(24), 'The file ends in 24 NUL characters, as after a power cut.'],
  ['\0\0\0\n', 'The file ends in 3 NUL characters'],
  ['move: \0\0', 'is left out. The file ends in 2 NUL characters'],
])('a record that ends in %j says what was lost', (end, message) => {
  const { loss, text, state } = parseRecord(SAMPLE + end);
  expect(text).toBe(SAMPLE);
  expect(english(loss)).toContain(message);
  expect(english(loss)).toContain(
    `up to move ${state.game.plies.length}, and any later moves are lost`,
  );
});
