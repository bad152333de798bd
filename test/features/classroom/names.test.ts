import { expect, test } from 'vitest';
import { pageAt } from '../../support/app/page.ts';
import { classroom } from '../../support/features/class-in-memory.ts';

test('a table has a made-up name, which the pupils can change for good', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await room.teacher.page.follow('wall.tables');
  const [tile] = room.teacher.page.news['wall.tables'].tables;
  expect(tile.state.inClass.title).toMatch(/^[A-Z][a-z]+ \d{3}$/);

  expect((await table.ask('pupil.retitle', { title: ' \u202e ' })).ok).toBe(false);
  await table.ask('pupil.retitle', { title: '  The / owls # ' });
  expect(room.teacher.page.news['wall.tables'].changed).toMatchObject([
    { name: tile.name, state: { inClass: { title: 'The / owls #' } } },
  ]);
  await table.close();
  expect((await room.openTable(table.home)).table.state.inClass.title).toBe('The / owls #');
  expect(room.teacher.page.news['wall.tables'].changed).toMatchObject([
    { name: tile.name, status: 'unstarted' },
  ]);
});

test('Clear leaves no name on the broker or the wall, from tables that are on or off', async () => {
  const room = await classroom();
  const [on, off] = [await room.openTable(), await room.openTable()];
  for (const table of [on, off]) {
    await table.ask('pupil.retitle', { title: "Zoë's table" });
    for (const player of [1, 2]) await table.ask('play.rename', { player, name: 'Zoë' });
    await table.finishGame();
  }
  await on.send({ type: 'new' });
  await on.send({ type: 'move', pit: 1 });
  await off.close();
  await room.clear();
  const wall = async () => {
    const page = await pageAt(room.teacher.pages);
    await page.follow('wall.tables');
    return page.news['wall.tables'].tables;
  };
  expect(await wall()).toMatchObject([{ status: 'playing' }]);
  expect(JSON.stringify([await wall(), ...room.broker.retained])).not.toContain('Zoë');

  room.killTeacher();
  await room.openTeacher();
  room.broker.log.length = 0;
  await room.openTable(off.home);
  await room.pass(10_000);
  expect(await wall()).toHaveLength(2);
  expect(JSON.stringify(room.broker.log)).not.toContain('Zoë');

  await on.ask('play.rename', { player: 1, name: 'Sam' });
  await on.close();
  expect((await room.openTable(on.home)).table.state.startSeats.south.name).toBe('Sam');
});

test("after Clear, a table's earlier games and its last move have no names to bring back", async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.ask('play.rename', { player: 1, name: 'Zoë' });
  await table.finishGame();
  const earlier = table.table.state.id;
  await table.finishGame();
  await room.pass(5000);
  expect(JSON.stringify(table.page.view.news)).toContain('Zoë');
  await room.clear();
  const games = [...table.home.files.values()].filter(({ name }) => name.startsWith('games/'));
  expect(games).toHaveLength(2);
  expect(JSON.stringify([games, table.page.view])).not.toContain('Zoë');
  await table.playOn(earlier, []);
  expect(table.table.state.startSeats.south.name).toBe('Player 1');
});

test('a new table keeps the names that it was given before it found a class that was once cleared', async () => {
  const room = await classroom();
  await room.clear();
  room.killTeacher();
  const table = await room.openTable();
  await table.ask('play.rename', { player: 1, name: 'Sam' });
  await room.openTeacher();
  await room.pass(10_000);
  expect(room.broker.sent('state').at(-1).payload).toContain('Sam');
});
