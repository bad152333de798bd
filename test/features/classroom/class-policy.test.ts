import { Duplex } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import mqttPacket from 'mqtt-packet';
import { expect, onTestFinished, test, vi } from 'vitest';
import { classPolicy } from '../../../host/features/classroom/class-policy.ts';
import { KeyFile } from '../../../host/features/classroom/key-file.ts';
import { tableNameOf } from '../../../host/features/classroom/table-key.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { createBroker } from '../../../host/node/mqtt/broker.ts';
import { memoryFolder } from '../../support/store/memory-folder.ts';

const keysIn = (home) => {
  let byte = 0;
  return new KeyFile({ home, say() {} }, (count) => new Uint8Array(count).fill(byte++));
};

const as = (table, password) => ({ willTopic: `sowlight/${table}/availability`, password });
const owning = (secret) => as(tableNameOf(secret), secret);

/** `apply` comes with the class's key, unless it is given another user name. */
function openClass() {
  const keys = keysIn(memoryFolder());
  const publish = vi.fn();
  const policy = classPolicy(keys, { publish }, new ManualClock());
  const apply = (applicant) =>
    policy({ username: keys.key, closed: new AbortController().signal, ...applicant });
  return { keys, publish, apply };
}

test('a secret opens one table, whether or not its owner is there', async () => {
  const { apply } = openClass();
  const name = tableNameOf('one');
  const will = { willTopic: `sowlight/${name}/result`, password: 'one' };
  for (const applicant of [as(name, 'two'), as(name), as('red', 'one'), will])
    expect(await apply(applicant)).toBe('identifier-rejected');
  const { mayPublish } = await apply(owning('one'));
  expect([
    mayPublish(`sowlight/${name}/state`, true),
    mayPublish(`sowlight/${name}/result`, false),
  ]).toEqual([true, true]);
  for (const topic of [
    `sowlight/${tableNameOf('two')}/result`,
    'sowlight/red/state',
    'sowlight/red/command',
    'sowlight-class/orders',
    `sowlight-class/receipts/${name}`,
    `sowlight/${name}/state/more`,
  ])
    expect(mayPublish(topic, false), topic).toBe(false);
  expect(mayPublish(`sowlight/${name}/event`, true)).toBe(false);
});

test('a client that is no table can publish nothing', async () => {
  const { mayPublish } = await openClass().apply({ password: 'one' });
  for (const leaf of ['command', 'state', 'result'])
    expect(mayPublish(`sowlight/${tableNameOf('one')}/${leaf}`, false)).toBe(false);
});

test('beyond 500 tables, one that has left makes room', async () => {
  const { apply, publish } = openClass();
  const connections = Array.from({ length: 500 }, () => new AbortController());
  for (const [at, { signal }] of connections.entries())
    await apply({ ...owning(`t${at}`), closed: signal });
  expect(await apply(owning('late'))).toBe('server-unavailable');
  connections[7].abort();
  expect(await apply(owning('late'))).toHaveProperty('mayPublish');
  expect(publish.mock.calls).toEqual(
    ['state', 'availability'].map((leaf) => [
      `sowlight/${tableNameOf('t7')}/${leaf}`,
      '',
      { retain: true },
    ]),
  );
});

test('a new key disconnects tables and watchers, and the old one no longer lets them in', async () => {
  const { apply, keys } = openClass();
  const [username, disconnect] = [keys.key, vi.fn()];
  for (const applicant of [owning('one'), {}])
    await apply({ ...applicant, disconnect: () => disconnect() });
  keys.renew();
  expect(disconnect).toHaveBeenCalledTimes(2);
  expect(await apply({ ...owning('one'), username })).toBe('not-authorized');
});

test('each wrong key holds up the next check for 10 ms, and the right key then gets in', async () => {
  const clock = new ManualClock();
  const keys = keysIn(memoryFolder());
  const broker = await createBroker();
  const policy = classPolicy(keys, broker.bus, clock);
  onTestFinished(broker.close);
  const returnCodes = [];
  for (const username of ['wrong', 'wrong', keys.key]) {
    const stream = new Duplex({
      read() {},
      writev(chunks, done) {
        returnCodes.push(Buffer.concat(chunks.map(({ chunk }) => chunk)).at(-1));
        done();
      },
    });
    broker.accept(stream, policy);
    stream.push(mqttPacket.generate({ cmd: 'connect', clientId: 'a', username }));
  }
  for (const expected of [[5], [5, 5], [5, 5, 0]]) {
    for (let turns = 0; turns < 20; turns++) await turn();
    expect(returnCodes).toEqual(expected);
    clock.advance(10);
  }
});

test('a key that cannot be saved does not replace the one that a restart would bring back', () => {
  const home = memoryFolder();
  const keys = keysIn(home);
  keys.renew();
  vi.spyOn(home, 'replace').mockImplementation(() => {
    throw new Error('No space');
  });
  expect(() => keys.renew()).toThrow();
  expect([keys.key, keysIn(home).key]).toEqual(['cccccccc', 'cccccccc']);
});
