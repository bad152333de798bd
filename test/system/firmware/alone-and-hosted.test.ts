import { describe, expect, test } from 'vitest';
import { WAIT_MS } from '../../../host/controls/timings.ts';
import { twins } from '../../support/firmware/twins.ts';

const OPENING = '4,4,4,4,4,4/4,4,4,4,4,4 0-0 south';

describe.each([
  ['lights', 1],
  ['lights', 8],
  ['seeds', 1],
  ['seeds', 8],
])('with %s and %i pixels a hollow, the board alone and the host agree', (pieces, pixels) => {
  /** A set-up position is counted out first, where there are real seeds. */
  const open = (position, rules) => twins({ pieces, pixels, position, rules });
  const ready = pieces === 'seeds' ? 'S1 1500 S1 600 S3+S4' : 'S2+S5 S2+S5';
  const moving = pieces === 'seeds' ? 'chore' : 'sowing';

  test('on an extra move, the pie offer, a preview, refusals and a take-back', async () => {
    const game = await open(OPENING, { pie: true });
    await game.play(
      'S3 2000 S1:2000 S6 1500 S2 1300 N1+N2:300 400 N3+N4 500 N2 S1+S2 1200 S1 600 S1+S2 600',
    );
    expect([...game.shown]).toEqual(expect.arrayContaining([moving, 'preview', 'resting']));
  });

  test('on a capture, a hint, the score, the sweep, the result and the next game', async () => {
    const game = await open('1,0,0,0,0,0/0,0,0,0,14,2 1-6 south');
    const sweep = pieces === 'seeds' ? '1500 S1 1000 S1' : '2200';
    await game.play(`${ready} S5+S6 900 N4+N5 5000 S1 ${sweep} S2 1200 N3 400 S1+S2 1200`);
    expect([...game.shown]).toEqual(expect.arrayContaining([moving, 'hint', 'score', 'resting']));
    expect(game.table.state.game.position.toMove).toBeNull();
  });

  test('on a relay, a lap, and a press that a move has overtaken', async () => {
    const game = await open('2,0,1,0,3,15/1,2,0,4,0,1 9-20 south', {
      sowing: 'relay',
      capture: 'never',
      name: 'relay',
    });
    await game.play(
      `${ready} S1 1400 S2 700 S2 700 S2 700 S1+S2 S3+S4 N1:600& S6 4000 S4+S5 300 S2 600`,
    );
    expect(game.shown).toContain(moving);
  });

  test('on every page of the menu, and on taking its game back', async () => {
    const game = await open(OPENING);
    await game.play(
      'S2 N2+N5 S6 1700 N2 600 N2 300 N2+N5 600 S5 700 N6 N3 900 S1 1300 N1 S1+S2 900',
    );
    expect([...game.shown]).toEqual(
      expect.arrayContaining(['menu 0', 'menu 1', 'menu 2', 'menu 3']),
    );
    expect(game.table.state.game.plies).toHaveLength(1);
  });
});

test.each(['S4+S5 7000', 'S2+S5 S2+S5 1000'])(
  'neither goes back to a long relay after %s',
  async (asked) => {
    const rules = { sowing: 'relay', capture: 'never', name: 'relay' };
    const position = '40,0,0,0,0,1/1,0,0,0,0,0 0-0 south';
    const game = await twins({ pieces: 'lights', pixels: 1, position, rules });
    await game.play(`S2+S5 S2+S5 S1 ${asked}`);
    expect([...game.shown]).toEqual(expect.arrayContaining(['sowing', 'resting']));
  },
);

test('both sleep after ten minutes, and the press that wakes them is no move', async () => {
  const game = await twins({ pieces: 'lights', pixels: 1, position: OPENING });
  await game.play('S1');
  await game.skip(WAIT_MS.sleep - 1000);
  await game.play('2000 N2 700');
  expect([game.shown.has('asleep'), game.table.state.game.plies.length]).toEqual([true, 1]);
  await game.play('N2 300');
  expect(game.table.state.game.plies).toHaveLength(2);
});
