import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  formatDashedPosition,
  formatOgn,
  formatPosition,
  letterOf,
  newGame,
  parseOgn,
  playMoves,
  RULE_SETS,
} from '../../host/library/index.ts';

const SAMPLE = readFileSync(new URL('../data/short-game.ogn', import.meta.url), 'utf8');
const oware = newGame(RULE_SETS.oware);

test('a program reads and writes letters and dashed positions', () => {
  const { position } = playMoves(newGame(RULE_SETS.kalah), 'CF');
  expect(formatPosition(position)).toBe('4,4,0,5,5,0/5,5,5,5,4,4 2-0 north');
  expect(formatDashedPosition(position)).toBe('4-4-0-5-5-0-5-5-5-5-4-4-2-0-N');
  expect(playMoves(oware, '6 6 2 5').plies.map(letterOf).join('')).toBe('FfBe');
});

test('a program reads an .ogn file, and writes it again', () => {
  const record = parseOgn(SAMPLE);
  expect(record).toMatchObject({ south: 'Zoë', north: 'Kofi', date: '2024.03.09' });
  expect(record.game.plies).toHaveLength(16);
  expect(parseOgn(formatOgn(record.game, record))).toEqual(record);
  expect(parseOgn(SAMPLE.replaceAll('0-26', '26-0')).notice).toContain('the moves give 0-26');
});

test('a line break in a name does not break the file', () => {
  expect(parseOgn(formatOgn(oware, { south: 'Ama\nSerwaa' })).south).toBe('Ama Serwaa');
});

test.each([
  [() => playMoves(oware, 'F F'), 'out-of-turn', 'Move 2 (F): North is to move'],
  [() => parseOgn('1. F z'), 'syntax', 'Line 1: '],
  [() => formatOgn(newGame(RULE_SETS.kalah)), 'syntax', 'only Oware'],
])('a mistake is a GameError in English (%#)', (call, code, message) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'GameError', code, message: expect.stringContaining(message) }),
  );
});
