// The teacher's page of puzzles, and its worksheet.
export const CLASS_PUZZLES_EN = {
  'page-class-puzzles': 'Class puzzles',
  'class-theme': 'Theme',
  'theme-send': 'Send it to the tables',
  'theme-stands': 'The tables have been sent the puzzles of “{theme}”.',
  'stars-pupil': 'Pupil',
  'stars-in-theme': 'Solved',
  'stars-in-all': 'In all themes',
  'stars-table': 'Stars for each puzzle',
  'stars-nobody': 'Nobody has solved a puzzle yet, and the class has no list of pupils.',
  worksheet: 'Worksheet',
  'worksheet-explained':
    'Tick up to {most} puzzles, from any themes. The answers are on a second page.',
  'worksheet-print': '{puzzles, plural, =0 {Print} one {Print # puzzle} other {Print # puzzles}}',
  'worksheet-clear': 'Untick all',
  'worksheet-name': 'Name:',
  'worksheet-how':
    'You play the bottom row, and sow from left to right, towards your store. Write the pit that you play first, and what follows if you can.',
  'worksheet-answers': 'Answers',
  'worksheet-answers-how':
    'The first pit of each answer is the only right one. After it, any other way to the goal is right too. Each side numbers its own pits towards its store. When a game ends, the seeds left in a row count for its owner.',
  'answer-own': 'Play {pits}.',
  'answer-other': 'The best reply is {pits}.',
} as const;
