import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../host/engine/index.ts';
import { classroom, LAST_MOVE } from '../../support/features/class-in-memory.ts';

const HOUR = 3_600_000;
const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), 'utf8');

test('games that end in an outage arrive after it, once each, at the time when they ended', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  room.killTeacher();
  await table.finishGame();
  await table.finishGame();
  await table.close();
  await room.openTable(table.home);
  await room.pass(HOUR / 60);
  await room.openTeacher();
  await room.pass(10_000);
  const results = await room.results();
  expect(results.map(({ south, north }) => [south.seeds, north.seeds])).toEqual(
    Array(3).fill([26, 22]),
  );
  expect(Math.max(...results.map(({ at }) => at))).toBeLessThan(5000);
  const reports = room.broker.sent('result').length;
  await room.pass(20_000);
  expect(room.broker.sent('result')).toHaveLength(reports);
});

test("a finished game outlasts a reload, and is marked if its position was the pupils' own", async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  await room.teacher.ask('teacher.sendGame', { rules: RULE_SETS.kalah, position: LAST_MOVE });
  await table.send({ type: 'move', pit: 6 });
  await table.close();
  const { game } = (await room.openTable(table.home)).table.state;
  expect(game.position).toEqual(table.table.state.game.position);
  expect(await room.results()).toMatchObject([{ ownPosition: true }, { ownPosition: false }]);
});

test("a result is dated by the teacher's clock, whatever the tablet's says", async () => {
  const room = await classroom();
  const table = await room.openTable(undefined, { date: () => new Date(1000 * HOUR) });
  await table.finishGame();
  expect((await room.results())[0].at).toBeLessThan(HOUR);
});

test('a lost receipt and an ending that is played again count once', async () => {
  const room = await classroom();
  const table = await room.openTable();
  room.broker.delayOf = (topic) => (topic.includes('receipts') ? undefined : 1);
  await table.finishGame();
  await room.pass(12_000);
  expect(room.broker.sent('result').length).toBeGreaterThan(1);
  await table.send({ type: 'undo' });
  await table.send({ type: 'move', pit: 6 });
  expect(await room.results()).toMatchObject([{ revision: 3 }]);
});

test('playing on from an imported game adds no win, after a reload or a take-back either', async () => {
  const room = await classroom();
  const first = await room.openTable();
  const record = data('won-game.txt');
  const [{ game }] = (await first.ask('games.import', { files: [{ text: record }] })).value;
  const moves = [...record.matchAll(/move: (\d)/g)].map(([, pit]) => Number(pit));
  const win = { type: 'move', pit: moves.pop() };
  await first.playOn(game, moves);
  await first.send(win);
  expect(first.said.at(-1)).toMatch(/not added to the class's results/);
  await first.playOn(game, moves);
  await first.close();

  const table = await room.openTable(first.home);
  for (const command of [
    win,
    { type: 'new' },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'redo' },
  ])
    expect((await table.send(command)).ok).toBe(true);
  expect(table.table.state.game.position.toMove).toBeNull();
  expect(await room.results()).toEqual([]);
});

test('a game and all that are played on from it have one result', async () => {
  const room = await classroom();
  const table = await room.openTable();
  const position = '0,0,0,0,1,1/1,0,0,0,0,1 24-20 south';
  await table.ask('play.new', { game: { position }, seen: table.page.seen() });
  await table.send({ type: 'move', pit: 5 });
  const { id } = table.table.state;
  await table.send({ type: 'new' });
  const ids = [];
  for (const _ of [1, 2, 3]) {
    await table.playOn(ids.at(-1) ?? id, [5]);
    for (const pit of [1, 6]) await table.send({ type: 'move', pit });
    expect(table.table.state.game.position.toMove).toBeNull();
    ids.push(table.table.state.id);
  }
  expect(await room.results()).toMatchObject([{ game: ids[0] }]);
});

test('a win that is taken back leaves the list, even after an outage, and a redo puts it back', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  await table.send({ type: 'undo' });
  expect(await room.results()).toEqual([]);
  await table.send({ type: 'redo' });
  expect(await room.results()).toHaveLength(1);

  room.killTeacher();
  await table.send({ type: 'undo' });
  await table.send({ type: 'new' });
  await table.close();
  await room.openTable(table.home);
  await room.openTeacher();
  await room.pass(10_000);
  expect(await room.results()).toEqual([]);
});

test('a result that was removed does not come back, resent or ended again', async () => {
  const room = await classroom();
  const table = await room.openTable();
  room.broker.delayOf = (topic) => (topic.includes('receipts') ? undefined : 1);
  await table.finishGame();
  await room.teacher.ask('teacher.removeResult', { id: (await room.results())[0].id });
  await room.pass(12_000);
  room.broker.delayOf = () => 1;
  await table.send({ type: 'undo' });
  await table.send({ type: 'redo' });
  await room.pass(12_000);
  expect(await room.results()).toEqual([]);
});

test('names that are given after a game reach its result, whatever receipt is on its way', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  const [{ at }] = await room.results();
  await room.pass(60_000);
  room.broker.delayOf = (topic) => (topic.includes('receipts') ? 300 : 1);
  await table.giveNames('Zoe', 'Ben');
  room.killTeacher();
  await table.giveNames('Zoë');
  await table.send({ type: 'new' });
  await table.giveNames('Cleo', 'Dev');
  await room.restartTeacher();
  expect(await room.results()).toMatchObject([
    { at, south: { name: 'Zoë' }, north: { name: 'Ben' } },
  ]);
});

test("the teacher's correction stands, whatever the table says later", async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  const [{ id }] = await room.results();
  const verdict = { south: { name: 'Ama' }, north: { name: 'Ben' }, winner: 'north' };
  await room.teacher.ask('teacher.correctResult', { id, ...verdict });
  await table.giveNames('Cleo');
  await table.send({ type: 'undo' });
  await room.restartTeacher();
  const [result] = await room.results();
  expect(result).toMatchObject({ ...verdict, byTeacher: 'corrected', moves: 1 });
  expect(result.south.seeds).toBeUndefined();
});

test.each([
  [{ name: 'Ama' }, { name: 'AMA' }, /different names/],
  [{ name: 'Ama', seeds: 30 }, { name: 'Ben' }, /both players, or of neither/],
  [{ name: 'Ama', seeds: 18 }, { name: 'Ben', seeds: 30 }, /another outcome/],
])('a win of %o over %o cannot be typed in', async (south, north, why) => {
  const room = await classroom();
  const result = { south, north, winner: 'south', rules: 'kalah' };
  expect((await room.teacher.ask('teacher.addResult', result)).reason).toSay(why);
  expect(await room.results()).toEqual([]);
});
