import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  MAX_PER_TABLE,
  MAX_RESULTS,
} from '../../../host/features/classroom/teacher/result-book.ts';
import { classroom } from '../../support/features/class-in-memory.ts';
import { memoryFolder, textsIn } from '../../support/store/memory-folder.ts';

const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), 'utf8');
const fillDisk = (home) =>
  vi.spyOn(home, 'replace').mockImplementation(() => {
    throw new Error('No space');
  });

test("a table keeps its result while the teacher's disk is full", async () => {
  const room = await classroom();
  const table = await room.openTable();
  const full = fillDisk(room.teachersHome);
  await table.finishGame();
  await room.pass(12_000);
  expect(room.teacher.said).toEqual([expect.stringMatching(/results\.json.*No space/)]);
  expect((await room.teacher.value('teacher.summary')).saved).toBe(false);
  const [{ id }] = await room.results();
  for (const [type, fields] of Object.entries({
    removeResult: { id },
    newClass: { name: '5B' },
    deleteClass: { id: 'first' },
    addPupils: { names: ['Ama'] },
  }))
    expect((await room.teacher.ask(`teacher.${type}`, fields)).reason).toSay(/Nothing has changed/);
  expect(await room.results()).toHaveLength(1);
  full.mockRestore();
  room.killTeacher();
  await room.openTeacher();
  await room.pass(10_000);
  expect(await room.results()).toHaveLength(1);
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

  const results = Array(MAX_PER_TABLE).fill({ ...kept.unsent[0], table: 'busy', number: 1 });
  const book = { version: 1, results, count: 1, cleared: [] };
  room.teachersHome.replace('class/results.json', JSON.stringify(book));
  await room.openTeacher();
  const report = JSON.stringify({ version: 1, ...kept.unsent[1], now: 0 });
  for (const table of ['busy', 'other']) room.broker.publish(`sowlight/${table}/result`, report);
  await room.pass();
  expect([room.broker.sent('busy'), room.broker.sent('other')]).toMatchObject([[], [{}]]);
});

test('a full list says so, and takes what has waited once there is room', async () => {
  const room = await classroom();
  const table = await room.openTable();
  await table.finishGame();
  const book = JSON.parse(textsIn(room.teachersHome)['class/results.json']);
  room.killTeacher();
  const long = { name: '𠀀'.repeat(40), kind: 'human', seeds: 24 };
  const texts = { title: long.name, rules: long.name, south: long, north: long };
  for (let page = 1; page <= MAX_RESULTS / 500; page++) {
    const results = Array.from({ length: 500 }, (_, at) => ({
      ...book.results[0],
      ...texts,
      table: `t${page}`,
      game: `g${at}`,
    }));
    const name = `class/results${page > 1 ? `-${page}` : ''}.json`;
    room.teachersHome.replace(name, JSON.stringify({ ...book, results }));
  }
  await room.openTeacher();
  await table.finishGame();
  await room.pass(10_000);
  expect((await room.teacher.value('teacher.summary')).full).toBe(true);
  await room.teacher.ask('teacher.removeResult', { id: 't7 g1' });
  await room.pass(10_000);
  expect((await room.results()).at(-1).game).toBe(table.table.state.id);
});

test.each([
  ['{"version":1,"resu', /not as Sowlight wrote it.*damaged/, false],
  ['{"version":3}', /version 3/, true],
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
