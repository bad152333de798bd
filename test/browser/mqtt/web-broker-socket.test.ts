import mqttPacket from 'mqtt-packet';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebBrokerSocket } from '../../../host/browser/mqtt/web-broker-socket.ts';
import { brokerProblem } from '../../../host/mqtt/client/problems.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';

const BROKER = { url: 'wss://broker.test', query: '' };

/** The browser's WebSocket is a stand-in, whose other end the test plays. */
function open({ forbidden = false } = {}) {
  const [clock, sent, events] = [new ManualClock(), [], []];
  const parser = mqttPacket.parser().on('packet', (packet) => sent.push(packet));
  const wire = { readyState: 1, send: (bytes) => parser.parse(Buffer.from(bytes)), close: vi.fn() };
  function WebSocket() {
    if (forbidden) throw new Error('SecurityError');
    return wire;
  }
  vi.stubGlobal('WebSocket', Object.assign(WebSocket, { OPEN: 1 }));
  onTestFinished(() => vi.unstubAllGlobals());
  const socket = new WebBrokerSocket(
    {
      broker: BROKER,
      clientId: 'me',
      will: { topic: 'availability', payload: 'offline' },
      connectMs: 4000,
      keepaliveSeconds: 4,
      onOpen: () => events.push('open'),
      onMessage: (topic) => events.push(topic),
      onClose: (code) => events.push(`closed ${code}`),
    },
    clock,
  );
  wire.onopen?.();
  const answer = (...packets) =>
    wire.onmessage?.({
      data: Uint8Array.from(Buffer.concat(packets.map((each) => mqttPacket.generate(each)))).buffer,
    });
  return { socket, clock, wire, sent, events, answer };
}
const connack = (returnCode = 0) => ({ cmd: 'connack', returnCode });

test('a refusal closes it once, with its code, and nothing after it is heard', () => {
  const { clock, events, answer } = open();
  answer(connack(5), { cmd: 'publish', topic: 'late', payload: '' });
  clock.advance(60_000);
  expect(events).toEqual(['closed 5']);
});

test('a broker that never answers, or falls silent, is given up', () => {
  const mute = open();
  mute.clock.advance(4000);
  expect(mute.events).toEqual(['closed undefined']);

  const { clock, events, sent, answer } = open();
  answer(connack());
  for (let ping = 0; ping < 5; ping++) {
    clock.advance(3000);
    expect(sent.at(-1).cmd).toBe('pingreq');
    answer({ cmd: 'pingresp' });
  }
  expect(events).toEqual(['open']);
  clock.advance(6000);
  expect(events).toEqual(['open', 'closed undefined']);
});

test('it tells which subscriptions were refused, and publishes its will as it leaves', () => {
  const { socket, wire, sent, answer } = open();
  const [subscribed, closed] = [vi.fn(), vi.fn()];
  answer(connack());
  socket.subscribe(['a', 'b'], subscribed);
  answer({ cmd: 'suback', messageId: sent.at(-1).messageId, granted: [0, 0x80] });
  expect(subscribed).toHaveBeenCalledWith(['b']);
  socket.close(closed);
  expect(sent.slice(-2)).toMatchObject([
    { topic: 'availability', retain: true },
    { cmd: 'disconnect' },
  ]);
  for (const called of [closed, wire.close]) expect(called).toHaveBeenCalledOnce();
});

test('an address that the browser forbids is told of, but not before it has returned', () => {
  const { clock, events } = open({ forbidden: true });
  expect(events).toEqual([]);
  clock.advance(1);
  expect(events).toEqual(['closed FORBIDDEN_BY_BROWSER']);
  expect(brokerProblem(BROKER, 'FORBIDDEN_BY_BROWSER')).toSay(/needs a wss:/);
});
