import { expect, onTestFinished, test } from 'vitest';
import { canSwap, formatPosition } from '../../../host/engine/index.ts';
import { gameFileOf } from '../../../host/store/saved-games.ts';
import { TWO_HUMANS } from '../../../host/table/opening.ts';
import { playOnSetup } from '../../../host/table/play-on.ts';
import { parseRecord } from '../../../host/table/record.ts';
import { seatsOf } from '../../../host/table/table.ts';
import { english } from '../../../host/words/english.ts';
import { pageAt } from '../../support/app/page.ts';
import { makeNetwork, WITH_GUEST } from '../../support/mqtt/two-hosts.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder, textsIn } from '../../support/store/memory-folder.ts';
import { idAt, recordText } from '../../support/store/records.ts';

const FILE = gameFileOf(idAt(0));

async function hostWith(saved) {
  const home = memoryFolder({ [FILE]: recordText(saved) });
  const platform = testPlatform({ home });
  const session = await testSession({}, platform);
  onTestFinished(session.close);
  const page = await pageAt(session.openPages());
  const { id, revision } = session.table.state;
  const playOn = (moves, better) =>
    page.ask({ type: 'games.playOn', game: idAt(0), moves, better, seen: { id, revision } });
  return { ...session, ...platform, platform, playOn };
}

test('playing on brings back the players, rules, history and pie offer, in a new game that is kept', async () => {
  const saved = {
    south: { name: 'Strong', kind: 'strong', wins: 2 },
    north: { name: 'Ada', wins: 1 },
    first: 'alternate',
    rules: { pie: true },
    moves: [3, 1, 'swap', 2],
  };
  const { table, home, platform, playOn, close } = await hostWith(saved);
  const replies = await Promise.all([playOn([3, 1]), playOn([3, 1])]);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false]);
  const { state } = table;
  expect(state).toMatchObject({
    revision: 2,
    first: 'alternate',
    startSeats: { south: saved.south, north: saved.north },
  });
  expect(canSwap(state.game)).toBe(true);
  expect(textsIn(home)[FILE]).toBe(recordText(saved));
  expect(textsIn(home)[gameFileOf(state.id)]).toBe(
    recordText({ ...saved, id: state.id, moves: [3, 1] }),
  );
  await close();
  const restarted = await testSession({}, platform);
  expect(restarted.table.state).toEqual(state);
  await restarted.close();
});

test('after a swap, each player has the side that they had then', async () => {
  const { table, playOn } = await hostWith({
    south: { name: 'Ada' },
    rules: { pie: true },
    moves: [1, 'swap'],
  });
  await playOn([1, 'swap']);
  expect(seatsOf(table.state).north.name).toBe('Ada');
});

test('the better pit stays shown until a move is made', async () => {
  const { table, controls, clock, playOn } = await hostWith({ moves: [1] });
  await playOn([], 3);
  clock.advance(60_000);
  expect(english(controls.scene.interaction.activity.hint.advice)).toBe(
    'Pit 3 is the better move here.',
  );
  await table.send({ type: 'move', pit: 3 }, { via: 'app' });
  clock.advance(60_000);
  expect(controls.busy).toBe(false);
});

test("a computer's better pit is shown for a while, and then it may move", async () => {
  const { controls, clock, playOn } = await hostWith({ south: { kind: 'casual' }, moves: [1] });
  await playOn([], 3);
  expect(controls.scene.interaction.activity.hint.action).toBe(3);
  clock.advance(60_000);
  expect(controls.busy).toBe(false);
});

test('moves that cannot be played change nothing', async () => {
  const { table, playOn } = await hostWith();
  const before = table.state;
  expect(english((await playOn([3, 3])).reason)).toContain('empty');
  expect(table.state).toBe(before);
});

test('a guest who is no longer at the table is played for at this board', () => {
  const { state } = parseRecord(recordText({ north: { name: 'Bo', kind: 'remote' } }));
  const { seats } = playOnSetup(state, [3], { ...state, startSeats: TWO_HUMANS });
  expect(seats.north).toMatchObject({ name: 'Bo', kind: 'human' });
});

test("a guest at the table is asked first, and takes the computer's seat under the same invite", async () => {
  const { table, send, startGuest, clock } = makeNetwork({ seats: WITH_GUEST });
  const guest = startGuest();
  await clock.run(2000);
  const { state } = parseRecord(
    recordText({ south: { kind: 'master' }, north: { name: 'Ada' }, moves: [3, 1] }),
  );
  await send(table, { type: 'new', setup: playOnSetup(state, [3], table.state) });
  expect(table.state.game.plies).toHaveLength(0);
  expect(formatPosition(guest.table.state.request.command.setup.position)).toBe(
    '4,4,0,5,5,5/4,4,4,4,4,4 1-0 south',
  );

  await send(guest.table, { type: 'new' });
  expect(table.state.startSeats).toEqual({ south: WITH_GUEST.north, north: WITH_GUEST.south });
  expect(guest.table.state.game.plies).toHaveLength(1);
  expect(await send(guest.table, 1)).toEqual({ ok: true });
});
