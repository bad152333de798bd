import { expect, test } from 'vitest';
import { WAIT_MS } from '../../host/controls/timings.ts';
import { GameKeys } from '../../host/terminal/keys.ts';
import { describeBeginning } from '../../host/words/narration.ts';
import { describeNext } from '../../host/words/prompts.ts';
import { pageAt } from '../support/app/page.ts';
import { makeBoardGame } from '../support/table.ts';

const LAST_MOVE = '0,0,0,0,0,1/0,0,0,0,0,2 24-21 south';
const isOver = ({ table }) => table.state.game.position.toMove === null;

test('a tap skips the last sowing, a double tap leaves the result, and a later one starts a game', async () => {
  const game = await makeBoardGame({ position: LAST_MOVE });
  await game.press('S6');
  await game.press('N3');
  expect([isOver(game), game.activity.type]).toEqual([true, 'resting']);
  expect(describeNext(game.controls.scene)).toSay(/25 to 23. Tap any pit for the next game/);
  await game.press('N3');
  expect(isOver(game)).toBe(true);
  game.clock.advance(WAIT_MS.result);
  await game.press('N3');
  expect(game.position).toMatch(/^4,4,4,4,4,4\/4,4,4,4,4,4 0-0/);
  await game.press('S1+S2', 1300);
  expect(isOver(game)).toBe(true);
});

test('seeds that are owed come before the next game', async () => {
  const game = await makeBoardGame({ position: LAST_MOVE, pieces: 'seeds' });
  game.controls.acknowledge({ all: true });
  for (const pit of ['S6', 'S1', 'S1']) {
    await game.press(pit);
    game.clock.advance(2 * WAIT_MS.result);
    expect(isOver(game)).toBe(true);
  }
  await game.press('S1');
  expect(isOver(game)).toBe(false);
});

test('hands that clear up over sensors start no game, but a key does', async () => {
  const game = await makeBoardGame({ position: LAST_MOVE, pieces: 'sensed' });
  await game.controls.send({ type: 'move', pit: 6 }, { via: 'app' });
  game.controls.acknowledge({ all: true });
  game.clock.advance(5000);
  await game.press('S2', 900);
  game.clock.advance(2000);
  expect(describeNext(game.controls.scene)).toSay(/Cover pits 1 and 6/);
  new GameKeys(game.controls, game.finger).press('2');
  expect(isOver(game)).toBe(false);
});

test('the next game of a match keeps its score', async () => {
  const game = await makeBoardGame({ position: LAST_MOVE, first: 'alternate' });
  await game.press('S6');
  game.clock.advance(5000);
  await game.press('S1');
  expect([game.plies, game.table.state.startSeats.south.wins]).toEqual([0, 1]);
});

test('against a guest, the tap asks for the next game, and does not undo an offer of other rules', async () => {
  const game = await makeBoardGame({ position: LAST_MOVE });
  const { south, north } = game.table.state.startSeats;
  const seats = { south, north: { ...north, kind: 'remote' } };
  const { position, rules } = game.table.state.game;
  await game.table.send({ type: 'new', setup: { seats, position } }, { via: 'app' });
  await game.press('S6');
  game.table.setAway([]);
  game.clock.advance(5000);
  await game.press('S1');
  expect(game.table.state.request).toEqual({ by: 1, command: { type: 'new' } });
  const offer = { type: 'new', setup: { rules: { ...rules, seeds: 3 } } };
  await game.table.send(offer, { via: 'app' });
  await game.press('S1');
  expect(game.table.state.request.command).toEqual(offer);
  await game.table.send(
    { type: 'new', setup: { rules: { ...rules, seeds: 5 } } },
    { via: 'remote', player: 2 },
  );
  await game.press('S1');
  expect([isOver(game), game.table.state.game.rules.seeds]).toEqual([false, 5]);
});

test("at a lesson's table a tap starts no other game", async () => {
  const game = await makeBoardGame();
  const page = await pageAt(game.openPages());
  await page.follow('lesson.table');
  await page.ask({ type: 'lesson.open', index: 0 });
  await game.clock.run(50);
  const lesson = () => page.news['lesson.table'].view;
  await page.ask({ type: 'play.new', game: { position: LAST_MOVE }, seen: page.seen(lesson()) });
  await game.press('S6');
  await game.clock.run(5000);
  await game.press('S1');
  await game.clock.run(50);
  expect(lesson().state.over).toBe(true);
  await game.close();
});

test('where a game is said to be set aside, so is the way to bring it back', async () => {
  const game = await makeBoardGame();
  await game.press('S1');
  await game.press('N1+N6', 1300);
  expect(describeBeginning(game.table.state)).toSay(/set aside.* Undo goes back to it/);
});
