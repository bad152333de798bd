import { describe, expect, test } from 'vitest';
import { discoveryTopicOf, HomeAssistant } from '../../host/features/mirror/home-assistant.ts';
import { TableWall } from '../../host/features/wall/wall.ts';
import { makeNetwork, WITH_GUEST } from '../support/mqtt/two-hosts.ts';
import { makeTable } from '../support/table.ts';

const STATE = 'sowlight/t/state';
const AVAILABILITY = 'sowlight/t/availability';
const NAMESAKE = 'sowlight/t/namesake';
const DISCOVERY = discoveryTopicOf('t', 'homeassistant');

const shown = ({ id, game }) => `${id} ${game.position.seeds}`;

/** A host, a watcher and a wall. `screens` is what the last two show. */
function watched(options = {}) {
  const net = makeNetwork(options);
  const follow = () => {
    const bus = net.broker.bus();
    const wall = new TableWall(bus, net.clock);
    bus.setConnected(true);
    const watcher = net.startWatcher();
    return () => [watcher.table.state, ...wall.tables.map(({ state }) => state)].map(shown);
  };
  return {
    ...net,
    follow,
    screens: follow(),
    truth: () => [shown(net.table.state), shown(net.table.state)],
    kept: () => net.broker.retained.get(STATE),
    retain(payload, topic = STATE, ms = 1100) {
      net.broker.publish(topic, payload, { retain: true });
      net.clock.advance(ms);
    },
  };
}

function altered(payload, changeHost = () => ({})) {
  const state = JSON.parse(payload);
  const host = { ...state.host, ...changeHost(state.host) };
  return JSON.stringify({ ...state, south: [0, 0, 0, 0, 0, 1], stores: [23, 0], host });
}

describe('a host puts back its retained state', () => {
  test.each([
    ['its seeds', (state) => altered(state)],
    ['its seeds and a lower serial', (state) => altered(state, () => ({ serial: 0 }))],
    ['a serial just ahead', (state) => altered(state, ({ serial }) => ({ serial: serial + 50 }))],
    ['the highest serial', (state) => altered(state, () => ({ serial: Number.MAX_SAFE_INTEGER }))],
    ['another epoch', (state) => altered(state, () => ({ serial: 999, epoch: 'false' }))],
    ['another session', (state) => altered(state, () => ({ session: 'false' }))],
    ['a newer version', (state) => state.replace('"version":1', '"version":9')],
    ['its second half', (state) => state.slice(state.length / 2)],
    ['nothing', () => ''],
  ])('each time that it is replaced, with %s', async (_, change) => {
    const net = watched({ seats: WITH_GUEST });
    const guest = net.startGuest();
    await net.send(net.table, 1);
    for (let times = 0; times < 3; times++) {
      net.retain(change(net.kept()));
      expect([net.screens(), net.follow()()]).toEqual([net.truth(), net.truth()]);
    }
    await net.send(guest.table, 1);
    expect(net.table.state.game.plies).toHaveLength(2);
    expect([net.screens(), shown(guest.table.state)]).toEqual([net.truth(), net.truth()[0]]);
  });

  test('after an older one of its own, from this game or the last', async () => {
    const net = watched();
    for (const command of [1, { type: 'new' }]) {
      const older = net.kept();
      await net.send(net.table, command);
      net.retain(older);
      expect(net.follow()()).toEqual(net.truth());
    }
  });

  test('after a flood, in few messages, and then falls quiet', () => {
    const net = watched();
    const state = net.kept();
    for (let count = 0; count < 300; count++)
      net.retain(
        altered(state, () => ({ session: `false${count % 150}` })),
        STATE,
        10,
      );
    net.clock.advance(10_000);
    expect(net.screens()).toEqual(net.truth());
    const sent = net.broker.log.length;
    expect(net.broker.sent('state').length).toBeLessThan(300 + 15);
    net.clock.advance(60_000);
    expect(net.broker.log).toHaveLength(sent);
  });

  test('that was altered while it was cut off', () => {
    const net = watched();
    net.host.bus.setConnected(false);
    net.retain(altered(net.kept(), () => ({ serial: 999 })));
    net.host.bus.setConnected(true);
    net.clock.advance(20);
    expect(net.screens()).toEqual(net.truth());
  });

  test('but takes none of its own for altered, however slowly they come back', async () => {
    const net = watched();
    net.broker.delayOf = () => 3000;
    const before = net.broker.sent('state').length;
    for (const pit of [1, 1, 3, 3]) await net.send(net.table, pit);
    net.clock.advance(60_000);
    expect(net.broker.sent('state')).toHaveLength(before + 4);
  });
});

function announce(net, host, control = false) {
  const device = { name: 't', prefix: 'homeassistant', control, dimmable: false };
  new HomeAssistant(host.bus, net.clock, device, host.sameNameHosts).start();
  net.clock.advance(20);
}

test.each([AVAILABILITY, DISCOVERY])('a host puts back %s', (topic) => {
  const net = watched();
  announce(net, net.host);
  const right = net.broker.retained.get(topic);
  for (const wrong of ['offline', '', `${right} `, net.broker.sent('config')[0].payload]) {
    net.retain(wrong, topic);
    expect(net.broker.retained.get(topic)).toBe(right);
  }
});

describe('two hosts with one name', () => {
  test.each([
    ['a quick broker', () => 1],
    ['a slow broker', () => 1500],
    ['a broker that drops their beats', (topic) => (topic === NAMESAKE ? undefined : 1)],
  ])('leave each other alone on %s, and the last one has the topics', async (_, delayOf) => {
    const net = watched();
    net.broker.delayOf = delayOf;
    announce(net, net.host);
    const discovery = net.broker.retained.get(DISCOVERY);
    const table = makeTable({ seed: 2 });
    const other = net.startHost(table);
    announce(net, other, true);
    net.clock.advance(20_000);
    const count = () => net.broker.log.length - net.broker.sent('namesake').length;
    const settled = count();
    await net.send(table, 1);
    net.clock.advance(120_000);
    // The move's state and its event.
    expect(count()).toBe(settled + 2);

    other.bus.setConnected(false);
    other.stop();
    net.retain('offline', AVAILABILITY, 10_000);
    expect(JSON.parse(net.kept()).game).toBe(net.table.state.id);
    expect(net.broker.retained.get(DISCOVERY)).toBe(discovery);
  });

  test('a state that passes for another host of that name is replaced once its beats stop', () => {
    const net = watched();
    const state = altered(net.kept(), () => ({ session: 'false' }));
    net.retain(state);
    net.broker.publish(NAMESAKE, state);
    net.retain(state, STATE, 8000);
    expect([net.screens(), net.follow()()]).toEqual([net.truth(), net.truth()]);
  });

  test('a false beat neither stays on a wall nor holds it back', async () => {
    const net = watched();
    net.retain(
      altered(net.kept(), () => ({ serial: 999 })),
      NAMESAKE,
    );
    expect(net.follow()()).toEqual(net.truth());
    await net.send(net.table, 1);
    expect(net.screens()).toEqual(net.truth());
  });
});

test('no follower goes back to an older state, across a new game and a restart', async () => {
  const net = watched({ seats: WITH_GUEST });
  const guest = net.startGuest();
  await net.send(net.table, 1);
  await net.send(guest.table, 1);
  await net.send(guest.table, { type: 'new' });
  await net.send(net.table, { type: 'new' });
  net.host.stop();
  const table = makeTable({ seats: WITH_GUEST, seed: 2 });
  const restarted = net.startHost(table);
  await net.send(table, 2);
  restarted.stop();

  for (const { payload } of net.broker.sent('state')) {
    net.retain(payload, STATE, 20);
    expect([...net.screens(), shown(guest.table.state)]).toEqual(Array(3).fill(shown(table.state)));
  }
});
