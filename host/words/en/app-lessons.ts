// The app's Learn page.
export const APP_LESSONS = {
  'how-to-play': 'How to play',
  'take-lesson': 'Take the five-minute lesson',
  'lesson-uses-board': 'It borrows the board. Your game stays as it is.',
  'lesson-next': 'Next',
  'lesson-finish': 'Back to the game',
  'lesson-again': 'Set it up again',
  'lesson-skip': 'Stop the lesson',
  'lesson-astray': 'Not that one, but no harm done. Set it up again.',
  'these-rules': 'These rules: {rules}',
  'lesson-of-lessons': 'Lesson {lesson} of {lessons}',
  'lesson-sowing': 'Sowing',
  'lesson-sowing-task': 'You are South, with the amber lights. Play the pit with 4 seeds.',
  'lesson-sowing-praise': 'One seed stayed in your store. That is a point, and nobody can take it.',
  'lesson-extra-move': 'Another move',
  'lesson-extra-move-task': 'One of your pits has just enough seeds to reach your store. Play it.',
  'lesson-extra-move-praise': 'The last seed fell in your store, so it is still your turn.',
  'lesson-relay': 'Sowing on',
  'lesson-relay-task': 'Play pit 1, and watch where its last seed lands.',
  'lesson-relay-praise': 'It landed among others, so they were all picked up and sown on.',
  'lesson-capture': 'Capturing',
  'lesson-capture-task':
    'North has 5 seeds opposite one of your empty pits. Land your last seed in that empty pit.',
  'lesson-capture-praise':
    'Six seeds in one move. Mind that the other player can do the same to you.',
  'lesson-ending': 'The end',
  'lesson-ending-task': 'Play your last seed.',
  'lesson-ending-praise':
    'Your row is empty, so the game is over. Your store is the fuller one: you win.',
  'lesson-majority': 'More than half',
  'lesson-majority-rule':
    'The game also ends as soon as a store has more than half of all the seeds.',
  'lesson-majority-task': 'There are 20 seeds, and you have 10. Bring one more to your store.',
  'lesson-majority-praise': 'Nobody can catch up with 11 of 20, so you win at once.',
  'lesson-lay-out': 'First put the seeds in place.',
  'lesson-watch': 'Watch where the seeds go.',

  'lesson-pie': 'The pie rule',
  'lesson-pie-open': 'Open the game for South, with the pit that has 4 seeds.',
  'lesson-pie-swap':
    "Now be North. You would rather have South's point, so swap sides. On the board, hold pits 3 and 4.",
  'lesson-pie-praise': 'Whoever starts had better not start too well. It keeps the game fair.',
} as const;
