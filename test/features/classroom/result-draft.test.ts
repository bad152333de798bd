import { expect, test } from 'vitest';
import {
  draftFrom,
  verdictOf,
  withSeeds,
  withWinner,
} from '../../../host/features/classroom/page/teacher/result-draft.ts';

const OPEN = draftFrom({ south: { name: 'Ana' }, north: { name: 'Ben' } });
const counted = (south, north) => withSeeds(withSeeds(OPEN, 'south', south), 'north', north);

test('the winner follows from both counts, and not from one', () => {
  const counts = [
    ['30', '18'],
    ['0', '48'],
    ['24', ' 24'],
    ['30', ''],
  ];
  expect(counts.map(([south, north]) => counted(south, north).winner)).toEqual([
    'south',
    'north',
    'draw',
    undefined,
  ]);
});

test('choosing a winner empties only seeds that show another outcome', () => {
  const chosen = (winner) => verdictOf(withWinner(counted('30', '18'), winner));
  expect(chosen('south').south.seeds).toBe(30);
  expect(chosen('north')).toEqual({
    south: { name: 'Ana' },
    north: { name: 'Ben' },
    winner: 'north',
  });
});

test.each([
  [{ ...OPEN, names: { south: ' ', north: 'Ben' } }, 'result-needs-names'],
  [counted('2.5', '3'), 'result-bad-seeds'],
  [counted('-1', '3'), 'result-bad-seeds'],
  [OPEN, 'result-needs-winner'],
])('an unfinished form says what it lacks (%#)', (draft, code) => {
  expect(() => verdictOf(draft)).toThrow(code);
});
