import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalPits, RULE_SETS } from '../../../host/engine/index.ts';
import { rankingOf } from '../../../host/features/classroom/tournament/ranking.ts';
import { seat } from '../../../host/features/classroom/tournament/seating.ts';
import { classroom } from '../../support/features/class-in-memory.ts';

const FIVE = ['Ama', 'Ben', 'Cleo', 'Dev', 'Eve'];

async function tournament(names, tablets, system = 'swiss') {
  const room = await classroom();
  const tables = [];
  while (tables.length < tablets) tables.push(await room.openTable());
  const ask = (type, fields) => room.teacher.ask(`teacher.${type}`, fields);
  await ask('addPupils', { names });
  await ask('startTournament', { system, rules: { ...RULE_SETS.kalah, seeds: 2 } });
  const view = () => room.teacher.value('teacher.tournament');
  const round = async () => (await view()).rounds.at(-1);
  const decide = ({ id, first, second }, winner = 'south') =>
    ask('decide', { pairing: id, south: { name: first }, north: { name: second }, winner });
  const pairingAt = async ({ table }) =>
    (await round()).pairings.find(({ id }) => id === table.state.inClass.pairing);
  return { room, tables, ask, view, round, decide, pairingAt };
}

test('a round starts at the tables, takes a typed result too, and outlasts a kill of anyone', async () => {
  const { room, tables, ask, view, round, decide, pairingAt } = await tournament(FIVE, 1);
  const here = await pairingAt(tables[0]);
  expect(tables[0].names()).toEqual([here.first, here.second]);
  expect(tables[0].table.state.game.position.toMove).toBe('south');
  expect(here.table.title).toBe(tables[0].table.state.inClass.title);
  await decide(
    (await round()).pairings.find(({ table }) => !table),
    'draw',
  );
  await tables[0].send({ type: 'move', pit: 1 });
  const before = await view();

  room.killTeacher();
  await tables[0].close();
  const table = await room.openTable(tables[0].home);
  await room.restartTeacher();
  expect(await view()).toEqual(before);
  expect(table.table.state.revision).toBe(1);
  room.killTeacher();
  await table.playOut();
  await room.restartTeacher();
  expect((await view()).ranking.map(({ points }) => points)).toEqual([1, 1, 0.5, 0.5, 0]);

  await ask('nextRound', { round: 1 });
  expect((await ask('nextRound', { round: 1 })).reason).toSay(/changed meanwhile/);
  expect((await table.value('pupil.notices')).pairings).toMatchObject([{ round: 2 }, { round: 2 }]);
  expect((await pairingAt(table)).result).toBeUndefined();
});

test('a take-back opens a game again, but not once the next round is paired', async () => {
  const { tables, ask, view, round } = await tournament(FIVE.slice(0, 4), 2);
  const [table] = tables;
  const done = async (number) =>
    (await view()).rounds[number - 1].pairings.filter(({ result }) => result);
  await table.playOut();
  await table.send({ type: 'undo' });
  expect(await done(1)).toEqual([]);
  await table.send({ type: 'redo' });
  expect((await ask('takeBackRound', { round: 1 })).reason).toSay(/has results/);
  await ask('nextRound', { round: 1 });
  for (const _ of [1, 2]) expect((await table.send({ type: 'undo' })).ok).toBe(true);
  expect(await done(1)).toHaveLength(1);

  await ask('takeBackRound', { round: 2 });
  expect((await round()).pairings.filter(({ result }) => !result)).toHaveLength(1);
});

test('a table that joins late gets a game, and pupils can take theirs to another table', async () => {
  const { room, tables, pairingAt } = await tournament(FIVE.slice(0, 4), 1);
  const late = await room.openTable();
  const [first, second] = [await pairingAt(tables[0]), await pairingAt(late)];
  expect(first.id).not.toBe(second.id);
  await late.ask('pupil.playPairing', { pairing: first.id });
  await late.send({ type: 'move', pit: 1 });
  await room.pass();
  const moved = [await pairingAt(late), await pairingAt(tables[0])];
  expect(moved).toMatchObject([
    { id: first.id, table: second.table },
    { id: second.id, table: first.table },
  ]);
});

test('whichever tables pupils move to, or close, a game is where it was last moved in', async () => {
  const act = fc.record({
    at: fc.nat(2),
    pick: fc.nat(3),
    moves: fc.boolean(),
    reloads: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(act, { minLength: 6, maxLength: 6 }), async (acts) => {
    const { room, tables, round } = await tournament([...FIVE, 'Finn', 'Gus', 'Hana'], 3);
    for (const { at, pick, moves, reloads } of acts) {
      if (reloads) await tables[at].close();
      if (reloads) tables[at] = await room.openTable(tables[at].home);
      const { table, ask, send } = tables[at];
      const { id } = (await round()).pairings[pick];
      await ask('pupil.playPairing', { pairing: id });
      if (!moves || table.state.inClass.pairing !== id) continue;
      const { position, rules } = table.state.game;
      await send({ type: 'move', pit: legalPits(position, rules)[0] });
      const here = (await round()).pairings.filter(
        (each) => each.table?.title === table.state.inClass.title,
      );
      expect(here).toMatchObject([{ id }]);
    }
  });
  await fc.assert(property, { numRuns: 8 });
});

test('seating a round again changes nothing, whatever the tables show', () => {
  const place = fc.option(fc.nat(4), { nil: undefined });
  const shown = fc.record({
    pairing: place,
    moves: fc.nat(1),
    changedAt: fc.nat(2),
    status: fc.constantFrom('playing', 'lost'),
  });
  const property = fc.property(
    fc.array(fc.tuple(place, fc.boolean()), { maxLength: 5 }),
    fc.array(shown, { maxLength: 5 }),
    (games, seen) => {
      const pairings = games.map(([name], id) => ({
        id,
        table: name === undefined ? name : { name, title: 'T' },
      }));
      const pairingResults = new Map(games.flatMap(([, done], id) => (done ? [[id, {}]] : [])));
      const tables = seen.map(({ pairing, moves, ...table }, name) => ({
        ...table,
        name,
        state: { inClass: { pairing, title: 'T' }, startSeats: {}, game: { plies: Array(moves) } },
      }));
      const once = seat(pairings, pairingResults, tables);
      expect(seat(once, pairingResults, tables).filter((each, at) => each !== once[at])).toEqual(
        [],
      );
    },
  );
  fc.assert(property, { numRuns: 2000 });
});

test('a game of the round goes on where it was left, under the names that the teacher gave', async () => {
  const { tables, ask, pairingAt } = await tournament(['Ama', 'Ben'], 1, 'round-robin');
  const [table] = tables;
  const { id: pairing, first } = await pairingAt(table);
  await table.send({ type: 'move', pit: 1 });
  const { id } = table.table.state;
  expect((await table.ask('play.rename', { player: 1, name: 'Sam' })).reason).toSay(
    /only the teacher/,
  );
  await table.finishGame();
  expect(table.table.state.inClass.pairing).toBeUndefined();
  await table.ask('pupil.playPairing', { pairing });
  expect(table.table.state).toMatchObject({ id, revision: 1 });
  await ask('renamePupil', { from: first, to: 'Zoë' });
  await table.playOut();
  expect((await pairingAt(table)).result).toMatchObject({ game: id, south: { name: 'Zoë' } });
  expect((await table.ask('pupil.playPairing', { pairing })).reason).toSay(/has a result/);
  expect((await ask('nextRound', { round: 1 })).reason).toSay(/No pairs are left/);
});

test('a result that is surplus stays so in the next tournament', async () => {
  const { room, tables, ask, decide, pairingAt } = await tournament(['Ama', 'Ben'], 1);
  await decide(await pairingAt(tables[0]));
  await tables[0].playOut();
  await ask('startTournament', { system: 'swiss', rules: RULE_SETS.kalah });
  expect((await room.results()).map(({ surplus }) => surplus)).toEqual([undefined, true]);
});

test('a game that was typed in and then arrives counts once, and by the typed word', async () => {
  const { room, tables, ask, decide, pairingAt } = await tournament(['Ama', 'Ben'], 1);
  const pairing = await pairingAt(tables[0]);
  await decide(pairing, 'draw');
  expect((await decide(pairing)).reason).toSay(/just come in/);
  await tables[0].playOut();
  const results = await room.results();
  expect(results).toMatchObject([{ round: 1, byTeacher: 'typed' }, { surplus: true }]);
  await ask('removeResult', { id: results[0].id });
  expect((await pairingAt(tables[0])).result.id).toBe(results[1].id);
});

test("an absent pupil's opponent plays the one with the bye, and a latecomer plays when someone is free", async () => {
  const { ask, view, round } = await tournament(FIVE, 0);
  const { pairings, byes } = await round();
  const [broken, whole] = pairings;
  const mend = async () => {
    expect((await view()).needsMending).toBe(true);
    await ask('pairAgain', { round: 1 });
    expect((await view()).needsMending).toBe(false);
    return round();
  };
  await ask('setAbsent', { name: broken.first, absent: true });
  const mended = await mend();
  expect(mended).toMatchObject({ pairings: [whole, {}], byes: [] });
  expect([mended.pairings[1].first, mended.pairings[1].second].sort()).toEqual(
    [broken.second, ...byes].sort(),
  );

  await ask('addPupils', { names: ['Finn'] });
  expect((await view()).needsMending).toBe(false);
  await ask('setAbsent', { name: broken.first, absent: false });
  expect((await mend()).pairings).toHaveLength(3);
});

test('a tournament waits while another class is in the room', async () => {
  const { room, tables, ask, view, pairingAt } = await tournament(['Ama', 'Ben'], 1);
  const [table] = tables;
  await table.send({ type: 'move', pit: 1 });
  await room.newClass('5B');
  expect([await view(), (await table.value('pupil.notices')).pairings]).toEqual([null, []]);
  await ask('openClass', { id: 'first' });
  expect(table.table.state.revision).toBe(1);
  await table.playOut();
  expect((await pairingAt(table)).result).toBeDefined();
  await ask('setFinished', { finished: true });
  expect((await table.value('pupil.notices')).pairings).toEqual([]);
});

test.each([
  ['swiss', ['1 Ama 2.5 3.5', '2 Cleo 2 4', '3 Ben 1.5 4.5']],
  ['round-robin', ['1 Ama 1.5 1', '2 Cleo 1 1', '3 Ben 0.5 0.5']],
])('the standings of a %s', (system, rows) => {
  const games = [
    ['Ama', 'Ben', 'north', 'Cleo'],
    ['Cleo', 'Ama', 'draw', 'Ben'],
    ['Ben', 'Cleo', 'draw', 'Ama'],
  ];
  const rounds = games.map(([first, second, , bye], id) => ({
    pairings: [{ id, first, second }],
    byes: [bye],
  }));
  // The pie rule has exchanged the sides in each game.
  const pairingResults = new Map(
    games.map(([first, second, winner], id) => [
      id,
      { south: { name: second }, north: { name: first }, winner },
    ]),
  );
  const ranking = rankingOf({ system, rounds }, pairingResults);
  expect(
    ranking.map(({ place, name, points, tieBreak }) => `${place} ${name} ${points} ${tieBreak}`),
  ).toEqual(rows);
});
