import { expect, test } from 'vitest';
import { formatPosition, RULE_SETS, startPosition } from '../../../host/engine/index.ts';
import { strayingOf } from '../../../host/features/classroom/page/straying.ts';

const { kalah, oware } = RULE_SETS;
const ENDING = '0,0,0,0,0,1/1,0,0,0,0,0 25-21 south';
const opening = (side) => formatPosition(startPosition(kalah, side));
const table = (changes = {}) => ({ rules: kalah, start: opening('south'), ...changes });
const paired = table({ inClass: { pairing: 'a' } });

test.each([
  [table(), undefined, undefined],
  [table({ start: opening('north') }), { rules: kalah }, undefined],
  [table({ start: ENDING }), { rules: kalah }, 'other-start'],
  [table({ start: ENDING }), { rules: kalah, position: ENDING }, undefined],
  [table(), { rules: kalah, position: ENDING }, 'other-start'],
  [table(), { rules: oware }, 'other-rules'],
  [paired, { rules: oware }, 'other-rules'],
])('outside a round, a table is compared with the sent game: %#', (state, sent, straying) => {
  expect(strayingOf(state, sent, undefined)).toBe(straying);
});

test("during a round, only that round's games count", () => {
  expect(strayingOf(paired, { rules: oware }, ['a'])).toBeUndefined();
  expect(strayingOf(paired, undefined, ['b'])).toBe('off-round');
  expect(strayingOf(table(), { rules: kalah }, ['a'])).toBe('off-round');
});
