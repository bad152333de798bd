import type { Action, Rules } from '../../engine/index.ts';
import { english } from '../../words/english.ts';
import { describeRules } from '../../words/rules.ts';

export interface Lesson {
  readonly title: string;
  /** The rule that it teaches. */
  readonly rule: string;
  /** South moves first. Each position works under every rule set that has its lesson. */
  readonly position: string;
  readonly pie?: boolean;
  readonly tasks: readonly (readonly [action: Action, words: string])[];
  readonly praise: string;
}

const SOWING = '1,0,0,0,4,0/0,0,0,1,1,1 0-0 south';

/** Only what these rules have is taught, and the pie rule always. */
export function lessonsFor(rules: Rules): Lesson[] {
  const told = describeRules({ ...rules, pie: true, majority: false });
  const lessons = [
    {
      title: 'Sowing',
      rule: told.sowing,
      position: SOWING,
      tasks: [[5, 'You are South, with the amber lights. Play the pit with 4 seeds.']],
      praise: 'One seed stayed in your store. That is a point, and nobody can take it.',
    },
    {
      title: 'Another move',
      rule: told.extraMove,
      position: '2,0,0,3,0,0/0,2,0,2,0,2 0-0 south',
      tasks: [[4, 'One of your pits has just enough seeds to reach your store. Play it.']],
      praise: 'The last seed fell in your store, so it is still your turn.',
    },
    {
      title: 'Sowing on',
      rule: told.relay,
      position: '2,0,2,0,0,0/0,1,1,0,0,1 0-0 south',
      tasks: [[1, 'Play pit 1, and watch where its last seed lands.']],
      praise: 'It landed among others, so they were all picked up and sown on.',
    },
    {
      title: 'Capturing',
      rule: told.capture,
      position: '1,2,0,0,0,1/1,0,5,0,0,1 0-0 south',
      tasks: [
        [
          2,
          'North has 5 seeds opposite one of your empty pits. Land your last seed in that empty pit.',
        ],
      ],
      praise: 'Six seeds in one move. Analyzer that the other player can do the same to you.',
    },
    {
      title: 'The end',
      rule: told.ending,
      position: '0,0,0,0,0,1/0,2,0,1,0,0 9-5 south',
      tasks: [[6, 'Play your last seed.']],
      praise: 'Your row is empty, so the game is over. Your store is the fuller one: you win.',
    },
    {
      title: 'The pie rule',
      rule: told.pie,
      position: SOWING,
      pie: true,
      tasks: [
        [5, 'Open the game for South, with the pit that has 4 seeds.'],
        [
          'swap',
          "Now be North. You would rather have South's point, so swap sides. On the board, hold pits 3 and 4.",
        ],
      ],
      praise: 'Whoever starts had better not start too well. It keeps the game fair.',
    },
  ] as const;
  return lessons.flatMap(({ rule, ...lesson }) =>
    rule ? [{ rule: english(rule), ...lesson }] : [],
  );
}
