import { expect, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { faultsByHand, playByHand } from '../support/controls/clumsy-games.ts';
import { makeBoardGame } from '../support/table.ts';

async function armedGame(options) {
  const game = await makeBoardGame({ pieces: 'sensed', ...options });
  game.controls.acknowledge({ all: true });
  game.clock.advance(1000);
  return game;
}

test('a clumsy hand makes no ghost move and meets no stall in 50 games', async () => {
  expect(await faultsByHand(50)).toEqual([]);
});

test('the same hand does make ghost moves if a drop can pass for a dwell', async () => {
  expect(await playByHand(1, 'sensor dwell: 150')).toContain('meant');
});

test('the board is armed only after a second of quiet', async () => {
  const game = await makeBoardGame({ pieces: 'sensed' });
  await game.press('S1', 800);
  game.clock.advance(900);
  expect([game.plies, game.activity.type]).toEqual([0, 'unarmed']);
  const unarmed = game.glow('S1').level;
  game.clock.advance(200);
  expect(game.glow('S1').level).toBeGreaterThan(2 * unarmed);
});

test('a dwell fills up, and then picks its pit', async () => {
  const game = await armedGame();
  game.down('S2');
  game.clock.advance(200);
  expect([game.glow('S2').share, game.plies]).toEqual([0.5, 0]);
  game.clock.advance(200);
  expect(game.plies).toBe(1);
});

test('the path advances with each drop, past unseen ones, and by time', async () => {
  const game = await armedGame();
  await game.press('S1', 600);
  expect(game.glow('S2').tone).toBe('hand');
  await game.press('S3', 100);
  expect([game.glow('S2').level, game.glow('S4').tone]).toEqual([0, 'hand']);
  game.clock.advance(1400);
  expect(game.glow('S5').tone).toBe('hand');
});

test('the path catches up with a hand after many unseen drops', async () => {
  const game = await armedGame({ position: '12,1,1,1,1,1/1,1,1,1,1,1 0-0 south' });
  await game.press('S1', 600);
  for (const pit of ['N1', 'N2', 'N3', 'N4']) await game.press(pit);
  expect(game.glow('N5').tone).toBe('hand');
});

test('a stuck sensor neither moves nor keeps the board unarmed', async () => {
  const game = await makeBoardGame({ pieces: 'sensed' });
  game.down('S4');
  game.clock.advance(10_000);
  expect(game.plies).toBe(0);
  await game.press('S1', 600);
  expect(game.plies).toBe(1);
});

test('a hand on the pit opposite previews a move', async () => {
  const game = await armedGame();
  game.down('N4');
  game.clock.advance(500);
  expect(game.activity.playback.steps[0].step).toEqual({ type: 'pickup', hollow: 2, seeds: 4 });
  expect(game.plies).toBe(0);
});

test('two pits covered for as long as a scoop are no gesture and no move', async () => {
  const game = await armedGame();
  await game.press('S1+S6', 1500);
  game.clock.advance(3000);
  expect(game.table.state.revision).toBe(0);
});

test('a take-back is walked through by resting a hand on each pit', async () => {
  const game = await armedGame({ position: '1,1,0,0,0,0/1,0,0,0,0,0 0-0 south' });
  await game.press('S1', 600);
  game.clock.advance(3000);
  await game.press('N1+N2', 2600);
  game.clock.advance(5000);
  for (const [pit, hollow] of [
    ['S2', 1],
    ['S1', 0],
  ]) {
    expect(game.activity.chore).toMatchObject({ type: 'fix', hollow, seeds: 1 });
    await game.press(pit, 700);
    game.clock.advance(2100);
  }
  expect([game.plies, game.activity.type]).toEqual([0, 'resting']);
});

test.each([
  ['a capture', { position: '1,0,0,0,0,1/4,4,4,4,5,4 0-0 south' }, 'S1', 'N5'],
  [
    "a relay's pick-up",
    { rules: RULE_SETS.relay, position: '1,1,0,0,0,0/1,0,0,0,0,0 0-0 south' },
    'S1',
    'S2',
  ],
  ['the seeds left at the end', { position: '0,0,0,0,0,1/0,3,0,0,0,0 0-0 south' }, 'S6', 'N2'],
])('%s waits for a hand, however long', async (_, options, pit, scoop) => {
  const game = await armedGame(options);
  await game.press(pit, 600);
  game.clock.advance(5000);
  const { chore } = game.activity;
  game.clock.advance(600_000);
  expect(game.activity).toMatchObject({ type: 'chore', chore });
  await game.press(scoop, 600);
  game.clock.advance(100);
  expect(game.activity.chore).not.toBe(chore);
});
