import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionOf } from '../../host/engine/index.ts';
import { liveState } from '../../host/table/live-state.ts';
import { anyWholeGame } from '../support/engine/arbitraries.ts';
import { makeNetwork } from '../support/mqtt/two-hosts.ts';
import { makeTable } from '../support/table.ts';

const COMMAND = 'sowlight/t/command';
const STATE = 'sowlight/t/state';

function eventsAt(table) {
  const events = [];
  table.updates.subscribe(({ event }) => events.push(event));
  return events;
}

test('a watcher sees the same steps as the host, under any rules, in messages within 16 KB', async () => {
  await fc.assert(
    fc.asyncProperty(anyWholeGame, async ({ rules, start, plies }) => {
      const net = makeNetwork({ rules, first: start.toMove });
      const events = eventsAt(net.startWatcher().table);
      for (const action of plies.map(actionOf)) {
        await net.table.send(action === 'swap' ? { type: action } : { type: 'move', pit: action }, {
          via: 'board',
        });
        net.clock.advance(50);
      }
      expect(events).toEqual(plies);
      expect(Math.max(...net.broker.log.map(({ payload }) => payload.length))).toBeLessThan(16_384);
      expect(JSON.parse(net.broker.sent('event').at(-1).payload).type).toBe('result');
    }),
    { numRuns: 15 },
  );
});

test('a latecomer sees the present position, and a gap heals from the state', async () => {
  const net = makeNetwork({ rules: { pie: true } });
  for (const command of [1, { type: 'swap' }]) await net.send(net.table, command);
  const watcher = net.startWatcher();
  expect(liveState(watcher.table.state, 'none')).toEqual(liveState(net.table.state, 'none'));
  watcher.bus.setConnected(false);
  expect(watcher.table.state.away).toEqual([1, 2]);
  for (const pit of [1, 2]) await net.send(net.table, pit);
  watcher.bus.setConnected(true);
  net.clock.advance(20);
  expect(liveState(watcher.table.state, 'none')).toEqual(liveState(net.table.state, 'none'));
});

test('a mirror accepts no command unless asked to', () => {
  const net = makeNetwork();
  net.broker.publish(
    COMMAND,
    JSON.stringify({ type: 'move', pit: 1, game: net.table.state.id, revision: 0 }),
  );
  net.clock.advance(20);
  expect([net.table.state.revision, net.broker.sent('reply')]).toEqual([0, []]);
});

test('with control, a command is applied once, and only to the moment that it names', () => {
  const net = makeNetwork({ control: true });
  const move = { id: 'a', type: 'move', pit: 3, game: net.table.state.id, revision: 0 };
  for (const command of [
    { ...move, game: undefined },
    { ...move, game: 'other' },
    move,
    { ...move, pit: 1 },
  ]) {
    net.broker.publish(COMMAND, JSON.stringify(command));
  }
  net.clock.advance(20);
  expect(net.table.state.game.plies.map(actionOf)).toEqual([3]);
});

test('a flood of commands gets few answers', async () => {
  const net = makeNetwork({ control: true });
  for (let count = 0; count < 2000; count++) net.broker.publish(COMMAND, '{');
  await net.clock.run(20);
  expect(net.broker.sent('reply')).toHaveLength(40);
});

test('names from the network lose their escapes, and junk changes nothing', () => {
  const net = makeNetwork();
  const watcher = net.startWatcher();
  const state = JSON.parse(net.broker.retained.get(STATE));
  net.host.stop();
  state.seats.south.name = '\x1b]0;owned\x07\x9b2JAda\u202e';
  for (const payload of [
    JSON.stringify(state),
    '{"south":[1]}',
    '',
    JSON.stringify({ ...state, south: [999, 999, 0, 0, 0, 0] }),
  ]) {
    net.broker.publish(STATE, payload);
  }
  net.clock.advance(20);
  expect(liveState(watcher.table.state, 'none')).toMatchObject({
    south: [4, 4, 4, 4, 4, 4],
    seats: { south: { name: ']0;owned2JAda' } },
  });
});

test('two hosts with one name both say so, once, and then fall quiet', () => {
  const net = makeNetwork();
  net.startHost(makeTable({ seed: 2 }));
  net.clock.advance(60_000);
  expect(net.said).toEqual(new Array(2).fill(expect.stringContaining('"t" too')));
  expect(net.broker.sent('state').length).toBeLessThan(6);
});
