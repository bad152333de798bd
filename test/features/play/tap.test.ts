import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../host/engine/index.ts';
import { tapPit } from '../../../host/features/play/tap.ts';
import { playablePits } from '../../../host/table/table.ts';
import { pageAt } from '../../support/app/page.ts';
import { makeBoardGame } from '../../support/table.ts';

test('a tap that waits for the emulated finger is dropped if the game moves on meanwhile', async () => {
  const waiting = [];
  const game = await makeBoardGame({ lit: false });
  const area = { ...game, finger: () => (hollow) => waiting.push(hollow) };
  tapPit(area, { hollow: 0, seen: game.table.state }, 'connected');
  expect(waiting[0]()).toBe(0);
  await game.press('S3');
  expect(waiting[0]()).toBeUndefined();
});

async function midRelay() {
  const game = await makeBoardGame({ rules: RULE_SETS.relay, lit: false });
  const page = await pageAt(game.openPages());
  await game.press('S1');
  await game.clock.run(500);
  const tap = (hollow, showing) =>
    page.ask({ type: 'play.tap', hollow, showing, seen: page.seen() });
  return { game, page, tap, seeds: game.table.state.game.position.seeds };
}

test('in mid-move, a tap on a pit that shows another count only skips to the end', async () => {
  const { game, tap, seeds } = await midRelay();
  const hollow = playablePits(game.table.state).find((pit) => seeds[pit] !== 4);
  await tap(hollow, 4);
  expect([game.plies, game.activity.type]).toEqual([1, 'resting']);
  expect((await tap(hollow, 4)).reason).toSay(/moved on/);
  await tap(hollow, seeds[hollow]);
  expect(game.plies).toBe(2);
});

test('in mid-move, a tap on a pit that shows its true count plays it', async () => {
  const { game, tap, seeds } = await midRelay();
  const [hollow] = playablePits(game.table.state);
  await tap(hollow, seeds[hollow]);
  expect(game.plies).toBe(2);
});
