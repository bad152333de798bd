import { expect, test } from 'vitest';
// Built files: the test runner's way of importing makes the solver several times slower.
import { Analyzer } from '../../dist/host/opponent/analyzer.js';
import { SlicedAnalyzer } from '../../dist/host/opponent/sliced-analyzer.js';
import { newGame, parsePosition, RULE_SETS, startPosition } from '../../host/engine/index.ts';

const ENDGAME = parsePosition('1,0,2,3,0,2/2,0,3,1,1,2 15-16 south');

/** Time goes by a millisecond whenever it is read, and a slice runs only when it is told to. */
function sliced() {
  let time = 0;
  let next: (() => void) | undefined;
  const clock = {
    now: () => time++,
    after(_, action) {
      next = action;
      return () => {};
    },
  };
  const answers = [];
  const analyzer = new SlicedAnalyzer({ seeds: 9, megabytes: 8 }, clock, (answer) =>
    answers.push(answer),
  );
  const slice = () => {
    const action = next;
    next = undefined;
    action?.();
    return action !== undefined;
  };
  const ask = (id, question, start, rules = RULE_SETS.kalah) =>
    analyzer.ask({ id, question, rules, start, actions: [], deadline: time + 1e9 });
  return { analyzer, answers, ask, slice };
}

test.each(['kalah', 'empty-capture'])(
  'under %s, its values are exact before, while and after it builds its table',
  (name) => {
    const rules = RULE_SETS[name];
    const right = new Analyzer({ megabytes: 8 }).assess(newGame(rules, ENDGAME), {
      share: () => () => false,
    });
    expect(right.exact).toBe(true);
    const { answers, ask, slice } = sliced();
    ask(0, { type: 'assess' }, ENDGAME, RULE_SETS[name === 'kalah' ? 'empty-capture' : 'kalah']);
    do ask(1, { type: 'assess' }, ENDGAME, rules);
    while (slice());
    expect(answers.length).toBeGreaterThan(5);
    for (const answer of answers.slice(1)) expect(answer).toEqual(right);
  },
);

test('pondering goes on until it is called off, and then answers once', () => {
  const { analyzer, answers, ask, slice } = sliced();
  ask(0, { type: 'assess' }, ENDGAME);
  while (slice());
  answers.length = 0;
  ask(1, { type: 'ponder' }, parsePosition('5,3,4,4,4,4/4,4,4,4,3,5 0-0 south'));
  for (let slices = 0; slices < 5; slices++) expect(slice()).toBe(true);
  analyzer.cancel(0);
  expect(answers).toEqual([]);
  analyzer.cancel(1);
  analyzer.cancel(1);
  while (slice());
  expect(answers).toEqual([undefined]);
});

test('a lower level has no table built for it', () => {
  const { answers, ask, slice } = sliced();
  ask(1, { type: 'choose', level: 'casual', seed: 1 }, startPosition(RULE_SETS.kalah));
  expect([answers.length, slice()]).toEqual([1, false]);
});

test('in Oware, it ponders a slice at a time, and answers a question by its deadline', () => {
  const { oware } = RULE_SETS;
  const start = startPosition(oware);
  const { analyzer, answers, ask, slice } = sliced();
  ask(1, { type: 'ponder' }, start, oware);
  expect([slice(), answers]).toEqual([true, []]);
  analyzer.cancel(1);
  const question = { type: 'choose', level: 'master', seed: 1 };
  analyzer.ask({ id: 2, question, rules: oware, start, actions: [], deadline: 0 });
  expect(answers).toEqual([undefined, { action: expect.any(Number), exact: false }]);
});
