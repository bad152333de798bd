// A teacher and tables, each a whole session, on a broker in memory.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RULE_SETS } from '../../../host/engine/index.ts';
import { MAX_RESULTS } from '../../../host/features/classroom/result.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { MemoryBroker } from '../../support/mqtt/memory-broker.ts';
import { pageAt, testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder, textsIn } from '../../support/store/memory-folder.ts';

const LAST_MOVE = '0,0,0,0,0,1/1,0,0,0,0,0 25-21 south';
const HOUR = 3_600_000;
const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), 'utf8');
const fillDisk = (home) =>
  vi.spyOn(home, 'replace').mockImplementation(() => {
    throw new Error('No space');
  });

async function classroom() {
  const clock = new ManualClock();
  const broker = new MemoryBroker(clock);
  const teachersHome = memoryFolder();
  let seed = 0;
  const pass = async (ms = 200) => {
    for (let step = 0; step < 20; step++) {
      clock.advance(ms / 20);
      await Promise.resolve();
    }
  };
  async function open(role, platform) {
    const session = await testSession(
      { role: { type: 'host', game: {}, ...role }, defaults: { first: 'south' } },
      testPlatform({ clock, broker, seed: ++seed, ...platform }),
    );
    onTestFinished(session.close);
    const pages = session.openPages();
    session.start();
    await pass();
    const page = pageAt(pages);
    const ask = async (type, fields) => {
      const reply = await page.ask({ type, ...fields });
      await pass();
      return reply;
    };
    return { ...session, pages, page, ask, value: async (type) => (await ask(type)).value };
  }
  const room = {
    broker,
    pass,
    teachersHome,
    async openTeacher() {
      broker.setUp(true);
      const bus = broker.bus();
      bus.setConnected(true);
      const classPart = { type: 'teacher', bus, link: () => 'http://class/table', renewLink() {} };
      room.teacher = await open({ classPart }, { home: teachersHome });
      room.killTeacher = () => {
        bus.setConnected(false);
        broker.setUp(false);
      };
    },
    async openTable(home = memoryFolder(), platform = {}) {
      const pupil = await open(
        { classPart: { type: 'pupil', url: 'ws://class' } },
        { home, ...platform },
      );
      const send = async (command) => {
        const outcome = await pupil.controls.send(command, { via: 'app' });
        await pass();
        return outcome;
      };
      const finishGame = async () => {
        await pupil.ask('new', { game: { position: LAST_MOVE }, seen: pupil.page.seen() });
        await send({ type: 'move', pit: 6 });
      };
      const playOn = (game, moves) =>
        pupil.ask('play-on', { game, moves, seen: pupil.page.seen() });
      return { ...pupil, home, send, finishGame, playOn };
    },
    async clear() {
      const upTo = Math.max(0, ...(await room.results()).map(({ number }) => number));
      await room.teacher.ask('clear-results', { upTo });
    },
    results: async () => (await room.teacher.value('results')).results,
  };
  await room.openTeacher();
  return room;
}

test('a table has a made-up name, which the pupils can change for good', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await room.teacher.ask('follow', { feed: 'wall', on: true });
  const [tile] = room.teacher.page.latest.wall.tables;
  expect(tile.state.inClass.title).toMatch(/^[A-Z][a-z]+ \d{3}$/);

  expect((await table.ask('retitle', { title: ' \u202e ' })).ok).toBe(false);
  await table.ask('retitle', { title: '  The / owls # ' });
  expect(room.teacher.page.latest['wall-news'].tables).toMatchObject([
    { name: tile.name, state: { inClass: { title: 'The / owls #' } } },
  ]);
  await table.close();
  expect((await room.openTable(table.home)).table.state.inClass.title).toBe('The / owls #');
  expect(room.teacher.page.latest['wall-news'].tables).toMatchObject([
    { name: tile.name, status: 'unstarted' },
  ]);
});

test('a game that is sent starts once at each table, and at one that comes later', async () => {
  const room = await classroom();
  const early = await room.openTable();
  await early.send({ type: 'move', pit: 1 });
  const rules = { ...RULE_SETS.relay, name: 'Spirals', seeds: 3, capture: 'always' };
  await room.teacher.ask('send-game', { rules });
  expect(early.table.state.game.rules).toEqual(rules);
  expect(early.page.latest.view.view.news).toSay(/^The teacher has sent .*Spirals.* set aside/);
  expect(await early.value('rule-sets')).toEqual([rules]);

  await early.send({ type: 'move', pit: 1 });
  const { id, revision } = early.table.state;
  await early.close();
  room.killTeacher();
  await room.openTeacher();
  expect((await room.openTable(early.home)).table.state).toMatchObject({ id, revision });
  expect((await room.openTable()).table.state.game.rules).toEqual(rules);

  await room.teacher.ask('withdraw-game');
  expect((await room.openTable()).table.state.game.rules).toEqual(RULE_SETS.kalah);
});

test.each([
  ['4,4,4/4,4,4 0-0 south', /6 pits/],
  ['0,0,0,0,0,0/1,0,0,0,0,0 25-22 south', /over/],
])('the position %s is refused, and reaches no table', async (position, why) => {
  const room = await classroom();
  const reply = await room.teacher.ask('send-game', { rules: RULE_SETS.kalah, position });
  expect(reply.reason).toSay(why);
  expect((await room.teacher.value('orders')).game).toBeUndefined();
});

test('with hints and take-backs off, no way leads to either, even after a reload in an outage', async () => {
  const room = await classroom();
  const first = await room.openTable();
  await first.send({ type: 'move', pit: 1 });
  await room.teacher.ask('allow', { hints: false });
  await room.teacher.ask('allow', { takeBacks: false });
  room.killTeacher();
  await first.close();

  const table = await room.openTable(first.home);
  const game = table.table.state.id;
  expect(table.page.latest.view.view).toMatchObject({ canUndo: false, teacherInReach: false });
  expect((await table.send({ type: 'undo' })).reason).toSay(/take-backs off/);
  const again = await table.ask('play-on', { game, moves: [], seen: table.page.seen() });
  expect(again.reason).toSay(/take-backs off/);
  const setUp = await table.ask('new', { game: { position: LAST_MOVE }, seen: table.page.seen() });
  expect(setUp.reason).toSay(/help switched off/);
  table.controls.hint();
  expect(table.controls.scene.interaction.refusal.reason).toSay(/hints off/);
  expect((await table.ask('review', { game })).reason).toSay(/hints are off/);

  await room.openTeacher();
  await room.teacher.ask('allow', { takeBacks: true });
  await room.pass(10_000);
  expect(table.table.state.inClass).toMatchObject({ hints: false, takeBacks: true });
  expect((await table.send({ type: 'undo' })).ok).toBe(true);
});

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
  await room.teacher.ask('send-game', { rules: RULE_SETS.kalah, position: LAST_MOVE });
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

test("a table keeps its result while the teacher's disk is full", async () => {
  const room = await classroom();
  const table = await room.openTable();
  const full = fillDisk(room.teachersHome);
  await table.finishGame();
  await room.pass(12_000);
  expect(room.teacher.said).toEqual([expect.stringMatching(/results\.json.*No space/)]);
  expect((await room.teacher.value('results')).saved).toBe(false);
  expect((await room.teacher.ask('clear-results', { upTo: 1 })).reason).toSay(
    /Nothing has changed/,
  );
  full.mockRestore();
  room.killTeacher();
  await room.openTeacher();
  await room.pass(10_000);
  expect(await room.results()).toHaveLength(1);
});

test('playing on from an imported game adds no win, after a reload or a take-back either', async () => {
  const room = await classroom();
  const first = await room.openTable();
  const record = data('won-game.txt');
  const { game } = (await first.ask('import', { record })).value;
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
  await table.ask('new', { game: { position }, seen: table.page.seen() });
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

test('a game that was cleared does not come back, resent or ended again', async () => {
  const room = await classroom();
  const table = await room.openTable();
  room.broker.delayOf = (topic) => (topic.includes('receipts') ? undefined : 1);
  await table.finishGame();
  await room.clear();
  await room.pass(12_000);
  room.broker.delayOf = () => 1;
  await table.send({ type: 'undo' });
  await table.send({ type: 'redo' });
  await room.pass(12_000);
  expect(await room.results()).toEqual([]);
});

test('Clear leaves no name on the broker or the wall, from tables that are on or off', async () => {
  const room = await classroom();
  const [on, off] = [await room.openTable(), await room.openTable()];
  for (const table of [on, off]) {
    await table.ask('retitle', { title: "Zoë's table" });
    for (const player of [1, 2]) await table.ask('rename', { player, name: 'Zoë' });
    await table.finishGame();
  }
  await on.send({ type: 'new' });
  await on.send({ type: 'move', pit: 1 });
  await off.close();
  await room.clear();
  const wall = async () => {
    const page = pageAt(room.teacher.pages);
    await page.ask({ type: 'follow', feed: 'wall', on: true });
    return page.latest.wall.tables;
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

  await on.ask('rename', { player: 1, name: 'Sam' });
  await on.close();
  expect((await room.openTable(on.home)).table.state.startSeats.south.name).toBe('Sam');
});

test("after Clear, a table's earlier games and its last move have no names to bring back", async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.ask('rename', { player: 1, name: 'Zoë' });
  await table.finishGame();
  const earlier = table.table.state.id;
  await table.finishGame();
  await room.pass(5000);
  expect(JSON.stringify(table.page.latest.view.view.news)).toContain('Zoë');
  await room.clear();
  const games = [...table.home.files.values()].filter(({ name }) => name.startsWith('games/'));
  expect(games).toHaveLength(2);
  expect(JSON.stringify([games, table.page.latest.view])).not.toContain('Zoë');
  await table.playOn(earlier, []);
  expect(table.table.state.startSeats.south.name).toBe('Player 1');
});

test('a new table keeps the names that it was given before it found a class that was once cleared', async () => {
  const room = await classroom();
  await room.clear();
  room.killTeacher();
  const table = await room.openTable();
  await table.ask('rename', { player: 1, name: 'Sam' });
  await room.openTeacher();
  await room.pass(10_000);
  expect(room.broker.sent('state').at(-1).payload).toContain('Sam');
});

test("version 1 of a table's file keeps its name, its unsent result and its game", async () => {
  const room = await classroom();
  const home = memoryFolder();
  for (const [name, text] of Object.entries(JSON.parse(data('class-table-1.json'))))
    home.replace(name, text);
  const table = await room.openTable(home);
  expect(table.table.state.inClass.title).toBe('Owls');
  for (const pit of [1, 6]) await table.send({ type: 'move', pit });
  expect(await room.results()).toMatchObject([{ moves: 1 }, { moves: 3 }]);
});

test('a table keeps every result that has to wait, and cannot fill the list by itself', async () => {
  const room = await classroom();
  room.killTeacher();
  const first = await room.openTable();
  await first.finishGame();
  await first.close();
  const name = 'board-pupil-identity.json';
  const kept = JSON.parse(textsIn(first.home)[name]);
  kept.unsent = Array.from({ length: 250 }, (_, at) => ({ ...kept.unsent[0], game: `g${at}` }));
  first.home.replace(name, JSON.stringify(kept));
  await (await room.openTable(first.home)).finishGame();
  expect(JSON.parse(textsIn(first.home)[name]).unsent).toHaveLength(251);

  const results = Array(MAX_RESULTS / 2).fill({ ...kept.unsent[0], table: 'busy', number: 1 });
  const book = { version: 1, results, count: 1, cleared: [] };
  room.teachersHome.replace('class/results.json', JSON.stringify(book));
  await room.openTeacher();
  const report = JSON.stringify({ version: 1, ...kept.unsent[1], now: 0 });
  for (const table of ['busy', 'other']) room.broker.publish(`sowlight/${table}/result`, report);
  await room.pass();
  expect([room.broker.sent('busy'), room.broker.sent('other')]).toMatchObject([[], [{}]]);
});

test('a full list says so, and takes what has waited once it is cleared', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  const book = JSON.parse(textsIn(room.teachersHome)['class/results.json']);
  book.results = Array.from({ length: MAX_RESULTS }, (_, at) => ({
    ...book.results[0],
    game: `g${at}`,
  }));
  room.killTeacher();
  room.teachersHome.replace('class/results.json', JSON.stringify(book));
  await room.openTeacher();
  await table.finishGame();
  await room.pass(10_000);
  expect((await room.teacher.value('results')).full).toBe(true);
  await room.teacher.ask('clear-results', { upTo: 1 });
  await room.pass(10_000);
  expect(await room.results()).toMatchObject([{ game: table.table.state.id }]);
});

test.each([
  ['{"version":1,"resu', /not as Sowlight wrote it.*damaged/, false],
  ['{"version":2}', /version 2/, true],
])('the results file %s is not written over', async (text, message, stays) => {
  const room = await classroom();
  room.killTeacher();
  room.teachersHome.replace('class/results.json', text);
  await room.openTeacher();
  await (await room.openTable()).finishGame();
  expect(room.teacher.said.at(-1)).toMatch(message);
  const files = textsIn(room.teachersHome);
  expect(files[stays ? 'class/results.json' : 'damaged/results.json']).toBe(text);
});

test("neither a watcher's page nor a pupil's can do what the teacher does", async () => {
  const room = await classroom();
  const table = await room.openTable();
  const requests = [
    { type: 'orders' },
    { type: 'allow', hints: false },
    { type: 'send-game', rules: RULE_SETS.relay },
    { type: 'withdraw-game' },
    { type: 'renew-link' },
    { type: 'results' },
    { type: 'clear-results', upTo: 1 },
  ];
  for (const page of [pageAt(room.teacher.pages, false), table.page])
    for (const request of requests) expect((await page.ask(request)).ok, request.type).toBe(false);
  for (const request of requests) expect((await room.teacher.page.ask(request)).ok).toBe(true);
});

test('Oware is sent in version 2, outlasts a restart, and a clash is refused with its reason', async () => {
  const room = await classroom();
  const version = () => JSON.parse(room.broker.sent('orders').at(-1).payload).version;
  const refusal = await room.teacher.ask('send-game', {
    rules: { ...RULE_SETS.oware, sowing: 'relay' },
  });
  expect(refusal.reason).toSay(/might never end/);
  await room.teacher.ask('send-game', { rules: RULE_SETS.oware });
  room.killTeacher();
  await room.openTeacher();
  const pupil = await room.openTable();
  expect([version(), pupil.table.state.game.rules]).toEqual([2, RULE_SETS.oware]);
  room.broker.publish('sowlight-class/orders', '{"version":3}');
  await room.pass();
  expect(pupil.said.at(-1)).toMatch(/Update Sowlight/);
});
