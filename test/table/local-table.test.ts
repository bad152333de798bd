import { expect, test } from 'vitest';
import { Follower } from '../../host/table/follower.ts';
import { liveState } from '../../host/table/live-state.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { playOnSetup } from '../../host/table/play-on.ts';
import { describeUpdate } from '../../host/words/narration.ts';
import { makeTable } from '../support/table.ts';

const keys = { via: 'terminal' };

test('a move comes back as an update with its steps', async () => {
  const table = makeTable();
  const updates = [];
  table.updates.subscribe((update) => updates.push(update));
  expect(await table.send({ type: 'move', pit: 3 }, keys)).toEqual({ ok: true });
  expect(updates).toMatchObject([{ event: { type: 'move', pit: 3 }, state: { revision: 1 } }]);
  expect(updates[0].event.steps).toHaveLength(6);
});

test.each([{ type: 'move', pit: 7 }, { type: 'swap' }, { type: 'undo' }, { type: 'redo' }])(
  'a refused $type changes nothing',
  async (command) => {
    const table = makeTable();
    const before = table.state;
    expect((await table.send(command, keys)).ok).toBe(false);
    expect(table.state).toBe(before);
  },
);

test('a command that answers an earlier moment is refused, even if the position is back', async () => {
  const table = makeTable();
  const seen = table.state;
  await table.send({ type: 'move', pit: 1 }, keys);
  await table.send({ type: 'undo' }, keys);
  expect(await table.send({ type: 'move', pit: 2 }, { ...keys, seen })).toEqual({
    ok: false,
    reason: expect.toSay('The game has moved on.'),
  });
});

test('seats follow the players through a swap, its undo, and into the next game', async () => {
  const table = makeTable({ rules: { pie: true } });
  const southAfter = async (command) => {
    await table.send(command, keys);
    return liveState(table.state, 'none').seats.south.name;
  };
  expect(await southAfter({ type: 'move', pit: 1 })).toBe('Player 1');
  expect(await southAfter({ type: 'swap' })).toBe('Player 2');
  expect(await southAfter({ type: 'undo' })).toBe('Player 1');
  expect(await southAfter({ type: 'redo' })).toBe('Player 2');
  expect(await southAfter({ type: 'new' })).toBe('Player 2');
});

test('a random start gives each side its turn', async () => {
  const table = makeTable({ first: 'random' });
  const starters = new Set();
  for (let game = 0; game < 12; game++) {
    await table.send({ type: 'new' }, keys);
    starters.add(table.state.game.position.toMove);
  }
  expect(starters).toEqual(new Set(['south', 'north']));
});

test.each([
  ['a local table', (table) => table],
  ['a table that follows another', followerOf],
])(
  'at %s, a listener that throws neither rejects a move nor hides it from the rest',
  async (_, at) => {
    const table = at(makeTable());
    const [faults, heard] = [[], []];
    table.faults.subscribe(({ message }) => faults.push(message));
    table.updates.subscribe(() => {
      throw new Error('a broken screen');
    });
    table.updates.subscribe(({ event }) => heard.push(event.type));
    expect(await table.send({ type: 'move', pit: 3 }, keys)).toEqual({ ok: true });
    expect([faults, heard, table.state.revision]).toEqual([['a broken screen'], ['move'], 1]);
  },
);

test('a command that fails in a way that nobody foresaw is refused, and changes nothing', async () => {
  const { state } = makeTable();
  const fail = () => {
    throw new Error('out of order');
  };
  for (const table of [
    new LocalTable(state, {}, { append: fail }),
    new Follower(state, async () => fail()),
  ]) {
    expect((await table.send({ type: 'move', pit: 3 }, keys)).reason).toSay('out of order');
    expect(table.state).toBe(state);
  }
});

function followerOf(table) {
  const follower = new Follower(table.state, (command, origin) => table.send(command, origin));
  table.updates.subscribe(({ state }) => follower.follow(state));
  return follower;
}

test('playing on from a saved game says that the unfinished one is set aside', async () => {
  const table = makeTable();
  await table.send({ type: 'move', pit: 1 }, keys);
  const news = [];
  table.updates.subscribe((update) => news.push(describeUpdate(update)));
  await table.send(
    { type: 'new', setup: playOnSetup(makeTable().state, [3, 6], table.state) },
    keys,
  );
  expect(news).toEqual([expect.toSay(/after move 2\. The unfinished game is set aside/)]);
});
