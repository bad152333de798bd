import { expect, test } from 'vitest';
import { activityMarks, previewMarks } from '../../../host/app/table/marks.ts';
import { verbatim } from '../../../host/base/phrase.ts';
import { parsePosition, playMove, RULE_SETS } from '../../../host/engine/index.ts';

function listed(marks) {
  return Object.fromEntries(
    [...marks].map(([hollow, { kind, text }]) => [hollow, text ? `${kind}: ${text}` : kind]),
  );
}

const moveOf = (position, pit, rules = RULE_SETS.kalah) =>
  playMove(rules, parsePosition(position), pit);
const previewOf = (...move) => listed(previewMarks(moveOf(...move)));
const marksFor = (activity, toMove = 'south') =>
  listed(activityMarks({ interaction: { activity }, state: { toMove } }));
const marksForChore = (chore, reached) => marksFor({ type: 'chore', chore, reached });

const START = '4,4,4,4,4,4/4,4,4,4,4,4 0-0 south';

test('a preview marks each hollow on the way, and where the last seed falls', () => {
  expect(previewOf(START, 1)).toEqual({
    1: 'path: +1',
    2: 'path: +1',
    3: 'path: +1',
    4: 'end: +1',
  });
});

test('a preview counts two seeds for a hollow that is passed twice', () => {
  expect(previewOf('15,4,4,4,4,4/4,4,4,4,4,4 0-0 south', 1)).toMatchObject({
    1: 'path: +2',
    2: 'end: +2',
    3: 'path: +1',
  });
});

test('a preview says when the move earns another', () => {
  expect(previewOf(START, 3)[6]).toBe('end: again');
});

test('a preview marks both pits of a capture, with the badge on the prize', () => {
  expect(previewOf('1,0,0,0,0,1/1,0,0,0,5,0 0-0 south', 1)).toEqual({
    1: 'capture',
    11: 'capture: capture',
  });
});

test.each([
  [[9, 8, 7], { 9: 'capture', 8: 'capture: capture', 7: 'capture' }],
  [[9], { 9: 'capture: capture' }],
])('a capture that takes %j marks those hollows, and none that faces them', (takes, marks) => {
  const steps = [{ type: 'capture', hollow: 9, store: 6, seeds: 2 * takes.length, takes }];
  expect(listed(previewMarks({ steps }))).toEqual(marks);
});

test('a preview of a relay shows its first leg, and where it all ends', () => {
  expect(previewOf('2,0,2,0,0,0/0,1,1,0,0,1 0-0 south', 1, RULE_SETS.relay)).toEqual({
    1: 'path: +1',
    2: 'end: +1',
    5: 'end: ends',
  });
});

test('a hint marks a pit of the side to move, and nothing while it is awaited or is to swap', () => {
  expect(marksFor({ type: 'hint', hint: { action: 3 } }, 'north')).toEqual({
    9: 'attention: hint',
  });
  expect(marksFor({ type: 'hint', hint: { action: 'swap' } })).toEqual({});
  expect(marksFor({ type: 'hint' })).toEqual({});
});

test('a menu puts each label on its pit, and marks out the present choice', () => {
  const choices = [
    { hollow: 0, label: verbatim('kalah'), current: true },
    { hollow: 1, label: verbatim('empty-capture'), current: false },
  ];
  expect(marksFor({ type: 'menu', choices })).toEqual({
    0: 'end: kalah',
    1: 'path: empty-capture',
  });
});

test('a chore says how many seeds to take from a hollow, or to leave in it', () => {
  const before = parsePosition(START).seeds;
  expect(marksForChore({ type: 'call', hollow: 8, before })).toEqual({ 8: 'attention: take 4' });
  expect(marksForChore({ type: 'fix', hollow: 2, seeds: 5 })).toEqual({ 2: 'attention: make 5' });
  expect(marksForChore({ type: 'fix', hollow: 2, seeds: 0 })).toEqual({ 2: 'attention: empty' });
});

test('a sowing by hand marks only what is still to do, and the pit to pick up next', () => {
  const { steps } = moveOf(START, 1);
  expect(marksForChore({ type: 'steps', steps, relay: 4 }, 3)).toEqual({
    3: 'path: +1',
    4: 'attention: pick up',
  });
});

test('the final sweep is marked as a chore of its own, and not in a preview', () => {
  const move = moveOf('0,0,0,0,0,1/0,2,0,1,0,0 9-5 south', 6);
  const steps = move.steps.filter(({ type }) => type === 'sweep');
  expect(listed(previewMarks(move))).toEqual({ 6: 'end: +1' });
  expect(marksForChore({ type: 'steps', steps })).toEqual({
    8: 'capture: to store',
    10: 'capture: to store',
  });
});
