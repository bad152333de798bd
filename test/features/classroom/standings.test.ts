import { expect, test } from 'vitest';
import { formatCsv } from '../../../host/features/classroom/page/teacher/csv.ts';
import { standingsOf } from '../../../host/features/classroom/teacher/standings.ts';

function game(table, [south, southSeeds], [north, northSeeds, kind = 'human']) {
  return {
    table,
    title: table.toUpperCase(),
    south: { name: south, kind: 'human', seeds: southSeeds },
    north: { name: north, kind, seeds: northSeeds },
    winner: ['north', 'draw', 'south'][Math.sign(southSeeds - northSeeds) + 1],
  };
}

test('a name is one person at any table; a default name is not, and a computer is nobody', () => {
  expect(
    standingsOf([
      game('a', ['Zoë', 30], ['Player 2', 18]),
      game('b', ['Player 2', 24], ['ZOË', 24]),
      game('b', ['zoë', 10], ['Casual', 38, 'casual']),
    ]),
  ).toEqual([
    { name: 'Zoë', games: 3, wins: 1, draws: 1 },
    { name: 'Player 2', title: 'B', games: 1, wins: 0, draws: 1 },
    { name: 'Player 2', title: 'A', games: 1, wins: 0, draws: 0 },
  ]);
});

test('a win needs no seeds', () => {
  const typed = { ...game('', ['Ana'], ['Ben']), winner: 'north' };
  expect(standingsOf([typed])).toMatchObject([
    { name: 'Ben', wins: 1 },
    { name: 'Ana', draws: 0 },
  ]);
});

test.each([
  ['Zoë', '"Zoë"'],
  ['李明', '"李明"'],
  ['Al "Ace", Jr', '"Al ""Ace"", Jr"'],
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-A1', `"'-A1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['＝1', `"'＝1"`],
  ['007', `"'007"`],
  ['3-4', `"'3-4"`],
  ['True', `"'True"`],
  ['a;=1+1', `"a;'=1+1"`],
])('in a spreadsheet, the name %s stays text', (name, cell) => {
  expect(formatCsv([[name, 7]], 'en')).toBe(`\ufeff${cell},7\r\n`);
});

test('where the decimal mark is a comma, cells are parted by semicolons', () => {
  const row = [new Date(2026, 11, 29, 9, 5), 1.5];
  expect(formatCsv([row], 'fr-FR')).toBe('\ufeff2026-12-29 09:05:00;1,5\r\n');
  expect(formatCsv([row], 'es-MX')).toBe('\ufeff2026-12-29 09:05:00,1.5\r\n');
});
