import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { BrokerClient } from '../../../host/mqtt/client/broker-client.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { english } from '../../../host/words/english.ts';

function startClient(forbid = () => {}) {
  const clock = new ManualClock();
  const [sockets, said] = [[], []];
  const openSocket = (options) => {
    forbid();
    const calls = {
      subscribe: vi.fn(),
      publish: vi.fn(() => true),
      close: vi.fn(),
      destroy: vi.fn(),
    };
    sockets.push({ ...options, ...calls, openedAt: clock.now() });
    return sockets.at(-1);
  };
  const client = new BrokerClient({
    broker: { url: 'mqtt://broker', query: '' },
    clock,
    openSocket,
    randomBytes,
    say: (message) => said.push(english(message)),
  });
  client.start();
  return { client, clock, sockets, said };
}

test.each([
  ['ECONNREFUSED', 4000, 'No connection to the broker at mqtt://broker: nothing listens there.'],
  [5, 30_000, 'The broker at mqtt://broker wants a user name and password.'],
])(
  'after %s, retries slow to %i ms, and the trouble and its end are each said once',
  (code, slowest, words) => {
    const { clock, sockets, said } = startClient();
    for (let count = 1; count < 10; count++) {
      sockets.at(-1).onClose(code);
      while (sockets.length === count) clock.advance(250);
    }
    const gaps = sockets.slice(1).map(({ openedAt }, index) => openedAt - sockets[index].openedAt);
    expect([gaps[0], gaps[1], gaps.at(-1)]).toEqual([250, 500, slowest]);
    sockets.at(-1).onOpen();
    expect(said).toEqual([
      expect.stringContaining(words),
      'Connected to the broker at mqtt://broker.',
    ]);
  },
);

test('an address that a browser forbids is told of', () => {
  const { said } = startClient(() => {
    throw new DOMException('Insecure', 'SecurityError');
  });
  expect(said).toEqual([expect.stringMatching(/needs a wss:/)]);
});

test('nothing is published to a slow broker until it has caught up', () => {
  const {
    client,
    sockets: [socket],
  } = startClient();
  socket.onOpen();
  socket.publish.mockReturnValueOnce(false);
  client.publish('t', 'first');
  client.publish('t', 'dropped');
  client.drains.subscribe(() => client.publish('t', 'last'));
  socket.onDrain();
  expect(socket.publish.mock.calls.map(([, payload]) => payload)).toEqual(['first', 'last']);
});

test('a broker that has frozen does not hold up stopping', async () => {
  const {
    client,
    clock,
    sockets: [socket],
  } = startClient();
  socket.onOpen();
  const stopped = client.stop();
  await clock.run(1000);
  await stopped;
  expect(socket.destroy).toHaveBeenCalled();
});

test('a refused subscription is told once, and asked for until it is granted', () => {
  const {
    client,
    clock,
    sockets: [socket],
    said,
  } = startClient();
  client.subscribe('open', () => {});
  socket.onOpen();
  client.subscribe('shut', () => {});
  for (const refused of [['shut'], ['shut'], []]) {
    const [filters, answer] = socket.subscribe.mock.lastCall;
    expect(filters).toEqual(['shut']);
    answer(refused);
    clock.advance(30_000);
  }
  expect(socket.subscribe).toHaveBeenCalledTimes(4);
  expect(said).toEqual([
    expect.stringContaining('refuses a subscription to shut.'),
    'The broker at mqtt://broker now allows every subscription.',
  ]);
});

test('in a filter, only + stands for anything but itself', () => {
  const {
    client,
    sockets: [socket],
  } = startClient();
  const heard = [];
  client.subscribe('h(a*/+', ({ topic }) => heard.push(topic));
  for (const topic of ['h(a*/x', 'h(aa/x']) socket.onMessage(topic, new Uint8Array(), false);
  expect(heard).toEqual(['h(a*/x']);
});

test('a retained message is dropped if a live one has overtaken it, on that connection', () => {
  const { client, clock, sockets } = startClient();
  const [early, late] = [[], []];
  const arrive = (topic, text, retained) =>
    sockets.at(-1).onMessage(topic, Buffer.from(text), retained);
  client.subscribe('a/+', ({ payload }) => early.push(payload));
  sockets[0].onOpen();
  arrive('a/1', 'new', false);
  arrive('a/1', 'old', true);
  arrive('a/2', 'other', true);
  client.subscribe('a/1', ({ payload }) => late.push(payload));
  arrive('a/1', 'new', true);
  sockets[0].onClose(undefined);
  clock.advance(1000);
  sockets[1].onOpen();
  arrive('a/1', 'newer', true);
  expect({ early, late }).toEqual({ early: ['new', 'other', 'newer'], late: ['new', 'newer'] });
});

test('an oversized message is not delivered, but a subscriber can learn that it came', () => {
  const { client, sockets } = startClient();
  const [listener, oversized] = [vi.fn(), vi.fn()];
  client.subscribe('a', listener, oversized);
  sockets[0].onOpen();
  sockets[0].onMessage('a', Buffer.alloc(16_385), false);
  expect([listener.mock.calls.length, oversized.mock.calls.length]).toEqual([0, 1]);
});
