import { expect, test } from 'vitest';
import { MAX_PUPILS } from '../../../host/features/classroom/orders.ts';
import { MAX_PAYLOAD_BYTES } from '../../../host/mqtt/topics.ts';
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

test("the class's list reaches the tables, and a corrected name reaches the results", async () => {
  const room = await classroom();
  const table = await room.openTable();
  await room.teacher.ask('teacher.addPupils', { names: ['Zoe', 'Ben', 'ben'] });
  await table.giveNames('zoe', 'Ben');
  await table.finishGame();
  const rename = (from, to) => room.teacher.ask('teacher.renamePupil', { from, to });
  expect((await rename('Zoe', 'BEN')).reason).toSay(/Another pupil/);
  expect((await rename('Zoe', 'Player 1')).reason).toSay(/uses the name/);
  await rename('Zoe', 'Zoë');
  await room.restartTeacher();
  expect((await table.value('pupil.notices')).pupils).toEqual(['Zoë', 'Ben']);
  expect(await room.results()).toMatchObject([{ south: { name: 'Zoë' } }]);
});

test('the longest list of the longest names fits in a message, and one more is refused', async () => {
  const room = await classroom();
  await room.newClass('5B');
  const letter = (at) => String.fromCodePoint(0x20000 + at);
  const names = Array.from({ length: MAX_PUPILS }, (_, at) => letter(at).repeat(40));
  await room.teacher.ask('teacher.addPupils', { names });
  const { payload } = room.broker.sent('pupils').at(-1);
  expect(JSON.parse(payload).pupils).toEqual(names);
  expect(Buffer.byteLength(payload)).toBeLessThanOrEqual(MAX_PAYLOAD_BYTES);
  expect((await room.teacher.ask('teacher.addPupils', { names: ['Al'] })).reason).toSay(/100/);
});
