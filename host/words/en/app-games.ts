// The app's Games and Wall pages.
export const APP_GAMES = {
  'saved-games': 'Saved games',
  'import-game': 'Import a game',
  'no-saved-games-yet': 'Every game is saved as you play it. There are none yet.',
  'older-games': 'Older games',
  'two-players': '{south} and {north}',
  'unfinished-after': 'Unfinished, after move {ply}.',
  'mark-played': 'played',
  'play-on': 'Play on from here',
  'export-game': 'Export',
  reviewing: 'Reviewing the game',
  'field-move': 'Move',
  'review-start': 'The start.',
  'move-of-moves': '{ply} of {plies}',
  'verdict-best': 'Nothing was better.',
  'verdict-seems-best': 'It looks like the best move.',
  'verdict-cost':
    '{best, select, swap {It cost {cost}: swapping was better.} other {It cost {cost}: pit {best} was better.}}',
  'verdict-cost-about':
    '{best, select, swap {It cost about {cost}: swapping was better.} other {It cost about {cost}: pit {best} was better.}}',
  'verdict-turned': 'The result turned here.',
  'chart-mistake': 'Move {ply} cost {cost}',
  'chart-draw': 'With best play from here, it is a draw.',
  'chart-win': 'With best play from here, {name} wins by {margin}.',
  'chart-win-about': 'With best play from here, {name} wins by about {margin}.',
  'chart-dots': 'Dots mark mistakes.',
  'chart-dots-and-turn': 'Dots mark mistakes; the result turned on move {ply}.',
  'chart-estimates': 'Some values are estimates.',
  'tables-playing':
    '{tables, plural, =0 {No tables are playing} one {One table is playing} other {{tables} tables are playing}}',
  'wall-score': '{south} {score} {north} · {rules}',
} as const;
