import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import type { Action, Rules } from '../engine/index.ts';
import { describeRules } from '../words/rules.ts';

export interface Lesson {
  readonly title: Phrase;
  /** The rule that it teaches. */
  readonly rule: Phrase;
  /** South moves first. Each position works under every rule set that has its lesson. */
  readonly position: string;
  /** Only its own lesson offers the swap, which would otherwise follow every first move. */
  readonly pie?: boolean;
  readonly tasks: readonly (readonly [action: Action, words: Phrase])[];
  readonly praise: Phrase;
}

const SOWING = '1,0,0,0,4,0/0,0,0,1,1,1 0-0 south';

/** Just what these rules have is taught. */
export function lessonsFor(rules: Rules): Lesson[] {
  const told = describeRules({ ...rules, majority: false });
  const lessons = [
    {
      title: phrase('lesson-sowing'),
      rule: told.sowing,
      position: SOWING,
      tasks: [[5, phrase('lesson-sowing-task')]],
      praise: phrase('lesson-sowing-praise'),
    },
    {
      title: phrase('lesson-extra-move'),
      rule: told.extraMove,
      position: '2,0,0,3,0,0/0,2,0,2,0,2 0-0 south',
      tasks: [[4, phrase('lesson-extra-move-task')]],
      praise: phrase('lesson-extra-move-praise'),
    },
    {
      title: phrase('lesson-relay'),
      rule: told.relay,
      position: '2,0,2,0,0,0/0,1,1,0,0,1 0-0 south',
      tasks: [[1, phrase('lesson-relay-task')]],
      praise: phrase('lesson-relay-praise'),
    },
    {
      title: phrase('lesson-capture'),
      rule: told.capture,
      position: '1,2,0,0,0,1/1,0,5,0,1,2 0-0 south',
      tasks: [[2, phrase('lesson-capture-task')]],
      praise: phrase('lesson-capture-praise'),
    },
    {
      title: phrase('lesson-ending'),
      rule: told.ending,
      position: '0,0,0,0,0,1/0,2,0,1,0,0 9-5 south',
      tasks: [[6, phrase('lesson-ending-task')]],
      praise: phrase('lesson-ending-praise'),
    },
    {
      title: phrase('lesson-majority'),
      rule: rules.majority ? phrase('lesson-majority-rule') : undefined,
      position: '2,0,0,0,0,1/1,0,2,0,0,0 10-4 south',
      tasks: [[6, phrase('lesson-majority-task')]],
      praise: phrase('lesson-majority-praise'),
    },
    {
      title: phrase('lesson-pie'),
      rule: told.pie,
      position: SOWING,
      pie: true,
      tasks: [
        [5, phrase('lesson-pie-open')],
        ['swap', phrase('lesson-pie-swap')],
      ],
      praise: phrase('lesson-pie-praise'),
    },
  ] as const;
  return lessons.flatMap(({ rule, ...lesson }) => (rule ? [{ rule, ...lesson }] : []));
}
