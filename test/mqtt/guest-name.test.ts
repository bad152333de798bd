import { expect, test } from 'vitest';
import { seal } from '../../host/mqtt/seal.ts';
import { TWO_HUMANS } from '../../host/table/opening.ts';
import { KEY, makeNetwork, WITH_GUEST } from '../support/mqtt/two-hosts.ts';

const northOf = ({ state }) => state.startSeats.north.name;
const renames = (broker) =>
  broker.sent('command').filter(({ payload }) => payload.includes('rename'));

test("a guest's name is cleaned, and shown at both ends and to a watcher", async () => {
  const { clock, table, startGuest, startWatcher } = makeNetwork({ seats: WITH_GUEST });
  const others = [startWatcher(), startGuest(KEY, 'A\u202eda\n')];
  await clock.run(50);
  expect([table, ...others.map((other) => other.table)].map(northOf)).toEqual([
    'Ada',
    'Ada',
    'Ada',
  ]);
  expect(table.state.revision).toBe(0);
});

test('a name that is lost is sent again, but not for ever to a host that never answers', async () => {
  const { clock, broker, table, startGuest } = makeNetwork({ seats: WITH_GUEST });
  const publish = broker.publish.bind(broker);
  let lost = 0;
  broker.publish = (topic, payload, options) =>
    payload.includes('rename') ? lost++ : publish(topic, payload, options);
  const guest = startGuest(KEY, 'Ada');
  await clock.run(60_000);
  expect([lost, northOf(table), guest.table.state.away]).toEqual([3, 'Player 2', []]);
});

test('two devices with one invite do not fight over the name', async () => {
  const { clock, broker, table, startGuest } = makeNetwork({ seats: WITH_GUEST });
  startGuest(KEY, 'Ada');
  startGuest(KEY, 'Bob');
  await clock.run(20_000);
  expect([northOf(table), renames(broker).length]).toEqual(['Bob', 2]);
});

test('a guest who is given its seat back has its name again, and none in between', async () => {
  const { clock, table, startGuest, send } = makeNetwork({ seats: WITH_GUEST });
  const guest = startGuest(KEY, 'Ada');
  await send(table, { type: 'new', setup: { seats: TWO_HUMANS } });
  await send(guest.table, { type: 'new' });
  expect((await send(guest.table, { type: 'rename', player: 2, name: 'X' })).ok).toBe(false);
  expect(northOf(table)).toBe('Player 2');
  await send(table, { type: 'new', setup: { seats: WITH_GUEST } });
  await clock.run(50);
  expect(northOf(table)).toBe('Ada');
});

test("neither a controller, a replay nor a wrong key renames, and a guest cannot name the host's player", async () => {
  const { clock, broker, table, startGuest, send } = makeNetwork({
    seats: WITH_GUEST,
    control: true,
  });
  const guest = startGuest(KEY, 'Ada');
  await send(guest.table, { type: 'rename', player: 1, name: 'Bea' });
  const topic = 'sowlight/t/command';
  const forged = { type: 'rename', name: 'Eve' };
  broker.publish(topic, renames(broker)[0].payload);
  broker.publish(topic, JSON.stringify(forged));
  broker.publish(topic, seal(topic, forged, new Map([[2, '0'.repeat(32)]])));
  await clock.run(50);
  expect(Object.values(table.state.startSeats).map(({ name }) => name)).toEqual([
    'Player 1',
    'Bea',
  ]);
});
