import { expect, test } from 'vitest';
import { shownSeeds } from '../../host/controls/shown.ts';
import { glowsOf } from '../../host/lights/scene-glows.ts';
import { makeBoardGame } from '../support/table.ts';

const power = ({ color }) => Math.max(color >> 16, (color >> 8) & 0xff, color & 0xff);

/** The hollows that take a tone while a move is shown, in order. */
function hollowsInTone(game, tone) {
  const order = [];
  let last = [];
  while (game.activity.type === 'sowing') {
    const lit = glowsOf(game.controls.scene).flatMap((glow, hollow) =>
      glow.tone === tone && glow.level > 0 ? [hollow] : [],
    );
    order.push(...lit.filter((hollow) => !last.includes(hollow)));
    last = lit;
    game.clock.advance(10);
  }
  return order;
}

test('brightness alone tells the playable pits from all others, at every moment', async () => {
  const game = await makeBoardGame({ position: '1,0,9,1,1,1/20,1,1,1,1,1 0-0 south' });
  for (let ms = 0; ms < 3000; ms += 100) {
    expect(power(game.light('S1'))).toBeGreaterThan(power(game.light('N1')));
    expect(power(game.light('S4'))).toBeGreaterThan(4 * power(game.light('N4')));
    expect(power(game.light('S2'))).toBe(0);
    game.clock.advance(100);
  }
});

test("the path travels hollow by hollow, past the opponent's store", async () => {
  const game = await makeBoardGame({ position: '1,0,0,0,0,8/4,4,4,4,4,4 0-0 south' });
  await game.press('S6');
  expect(hollowsInTone(game, 'hand')).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 0]);
});

test('a capture flashes its two pits twice, then the store', async () => {
  const game = await makeBoardGame({ position: '1,0,0,0,0,1/4,4,4,4,5,4 0-0 south' });
  await game.press('S1');
  expect(hollowsInTone(game, 'capture')).toEqual([1, 11, 1, 11, 6]);
});

test('an extra move flashes the store twice', async () => {
  const game = await makeBoardGame();
  await game.press('S3');
  expect(hollowsInTone(game, 'good')).toEqual([6, 6]);
});

test('the last move is shown in full before the result', async () => {
  const game = await makeBoardGame({ position: '0,0,0,0,0,2/3,3,3,0,0,0 21-16 south' });
  await game.press('S6');
  expect(hollowsInTone(game, 'hand')).toEqual([5, 6, 7, 13]);
  expect(power(game.light('N7'))).toBeGreaterThan(4 * power(game.light('S7')));
});

test('a draw lights both stores alike', async () => {
  const game = await makeBoardGame({ position: '0,0,0,0,0,1/4,0,0,0,0,0 23-20 south' });
  await game.press('S6');
  game.clock.advance(5000);
  expect([game.glow('S7').level, game.glow('N7').level]).toEqual([1, 1]);
});

test("the pie offer blinks the middle pits in the other side's colour", async () => {
  const game = await makeBoardGame({ rules: { pie: true } });
  await game.press('S1');
  hollowsInTone(game, 'hand');
  expect([game.glow('S3').tone, game.glow('N3').tone]).toEqual(['north', 'north']);
  game.clock.advance(600);
  expect([game.glow('S3').tone, game.glow('N3').tone]).toEqual(['south', 'south']);
});

test('a relay of 252 drops stays slow enough to follow, and ends on the true position', async () => {
  const game = await makeBoardGame({
    rules: { sowing: 'relay', capture: 'never' },
    position: '3,4,0,15,2,1/1,0,3,4,1,0 6-8 south',
  });
  await game.press('S2');
  const end = game.activity.playback.steps.at(-1).until;
  expect(Math.min(...game.activity.playback.steps.map(({ from, until }) => until - from))).toBe(
    200,
  );
  game.clock.advance(end - game.clock.now() - 1);
  expect(shownSeeds(game.controls.scene)).toEqual(game.table.state.game.position.seeds);
});

test('plain LEDs show the playable pits, a press as the opposite, and a moving path', async () => {
  const game = await makeBoardGame({ plain: true, position: '0,6,1,1,1,1/1,1,1,1,1,1 0-0 south' });
  const leds = () => game.board.frame.map(({ color }) => (color ? '*' : '.')).join('');
  expect(leds()).toBe('.*****........');
  game.down('S2');
  expect(leds()).toBe('..****........');
  game.clock.advance(100);
  game.up('S2');
  game.clock.advance(1490);
  expect(leds()).toBe('....****......');
});
