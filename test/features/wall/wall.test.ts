import { expect, test } from 'vitest';
import { TableWall } from '../../../host/features/wall/wall.ts';
import { makeNetwork } from '../../support/mqtt/two-hosts.ts';
import { makeTable } from '../../support/table.ts';

const MINUTE = 60_000;

function openWall({ broker, clock }) {
  const bus = broker.bus();
  const wall = new TableWall(bus, clock);
  bus.setConnected(true);
  clock.advance(20);
  const tiles = () => wall.tables.map(({ name, copy, status }) => `${name}${copy} ${status}`);
  return Object.assign(wall, { bus, tiles });
}

function kill({ broker, clock }, host) {
  host.stop();
  broker.publish('sowlight/t/availability', 'offline', { retain: true });
  clock.advance(20);
}

test('a table is playing only from its first move until it stands still or ends', async () => {
  const net = makeNetwork({ rules: { seeds: 1 } });
  const wall = openWall(net);
  expect(wall.tiles()).toEqual(['t1 unstarted']);
  await net.send(net.table, 1);
  expect(wall.tiles()).toEqual(['t1 playing']);
  net.clock.advance(6 * MINUTE);
  expect(wall.tiles()).toEqual(['t1 idle']);
  while (net.table.state.game.position.toMove)
    for (const pit of [6, 5, 4, 3, 2, 1]) await net.send(net.table, pit);
  expect(wall.tiles()).toEqual(['t1 finished']);
});

test('a lost table is marked for a while, and has one tile again when its host restarts', () => {
  const net = makeNetwork();
  const wall = openWall(net);
  kill(net, net.host);
  expect([wall.tiles(), openWall(net).tiles()]).toEqual([['t1 lost'], []]);
  const again = net.startHost();
  expect(wall.tiles()).toEqual(['t1 unstarted']);
  kill(net, again);
  net.clock.advance(6 * MINUTE);
  expect(wall.tiles()).toEqual([]);
});

test('without its broker the wall keeps its tables, but calls none of them live', () => {
  const net = makeNetwork();
  const wall = openWall(net);
  wall.bus.setConnected(false);
  net.clock.advance(6 * MINUTE);
  expect([wall.connected, wall.tiles()]).toEqual([false, ['t1 lost']]);
  wall.bus.setConnected(true);
  net.clock.advance(20);
  expect([wall.connected, wall.tiles()]).toEqual([true, ['t1 unstarted']]);
});

test('two tables of one name have a tile each, also on a wall that opens later', async () => {
  const net = makeNetwork();
  const early = openWall(net);
  const other = net.startHost(makeTable({ seed: 2 }));
  await net.send(net.table, 1);
  expect(early.tiles()).toEqual(['t1 playing', 't2 unstarted']);
  const late = openWall(net);
  net.clock.advance(5000);
  expect(late.tiles()).toEqual(early.tiles());
  kill(net, other);
  net.clock.advance(5000);
  const sent = net.broker.sent('namesake').length;
  net.clock.advance(5000);
  expect(early.tiles()).toEqual(['t1 playing', 't2 lost']);
  expect(net.broker.sent('namesake')).toHaveLength(sent);
});
