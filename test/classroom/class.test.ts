// A teacher and tables, each a whole session, on a broker in memory.
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_RESULTS } from '../../host/classroom/result.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { MemoryBroker } from '../support/memory-broker.ts';
import { memoryFolder, textsIn } from '../support/memory-folder.ts';
import { pageAt, testPlatform, testSession } from '../support/session.ts';

const LAST_MOVE = '0,0,0,0,0,1/1,0,0,0,0,0 25-21 south';
const HOUR = 3_600_000;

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
      const classPart = { type: 'teacher', bus, link: () => 'http://class/table' };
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
      return { ...pupil, home, send, finishGame };
    },
    openMirrored: () =>
      testSession(
        {
          role: { type: 'host', game: { first: 'south' }, mirror: { table: 'red' } },
          broker: { address: 'mqtt://memory' },
        },
        testPlatform({ clock, broker, seed: ++seed }),
      ),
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
  const full = vi.spyOn(room.teachersHome, 'replace').mockImplementation(() => {
    throw new Error('No space');
  });
  await table.finishGame();
  await room.pass(12_000);
  expect(room.teacher.said).toEqual([expect.stringMatching(/results\.json.*No space/)]);
  full.mockRestore();
  room.killTeacher();
  await room.openTeacher();
  await room.pass(10_000);
  expect(await room.results()).toHaveLength(1);
});

test('a host that is only mirrored counts too, and what was cleared does not come back', async () => {
  const room = await classroom();
  const red = await room.openMirrored();
  onTestFinished(red.close);
  await room.pass();
  const position = { seeds: [0, 0, 0, 0, 0, 1, 3, 1, 0, 0, 0, 0, 0, 3], toMove: 'south' };
  await red.table.send({ type: 'new', setup: { position } }, { via: 'terminal' });
  await red.table.send({ type: 'move', pit: 6 }, { via: 'terminal' });
  await room.pass();
  const [seen] = await room.results();
  expect(seen).toMatchObject({ title: 'red', south: { seeds: 4 }, north: { seeds: 4 } });

  const table = await room.openTable();
  await table.finishGame();
  await room.teacher.ask('clear-results', { upTo: seen.number });
  room.killTeacher();
  await room.openTeacher();
  await room.pass(10_000);
  expect(await room.results()).toMatchObject([{ south: { seeds: 26 } }]);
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
  expect(version()).toBe(1);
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
