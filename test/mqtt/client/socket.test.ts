// MQTT.js against a server on loopback, whose side the test plays.
import { once } from 'node:events';
import { createServer } from 'node:net';
import mqttPacket from 'mqtt-packet';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openBrokerSocket } from '../../../host/mqtt/client/socket.ts';

async function connect() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const heard = { onOpen: vi.fn(), onMessage: vi.fn(), onDrain: vi.fn(), onClose: vi.fn() };
  const broker = { url: `mqtt://127.0.0.1:${server.address().port}`, query: '' };
  const socket = openBrokerSocket({ broker, clientId: 'me', ...heard });
  const [peer] = await once(server, 'connection');
  peer.on('error', () => {});
  onTestFinished(() => {
    socket.destroy();
    peer.destroy();
    server.close();
  });
  const send = (packet) => peer.write(mqttPacket.generate(packet));
  send({ cmd: 'connack', returnCode: 0 });
  await vi.waitFor(() => expect(heard.onOpen).toHaveBeenCalled(), { interval: 5 });
  return { socket, peer, send, ...heard };
}

test('a huge message is not gathered, and the next one still arrives', async () => {
  const { send, onMessage } = await connect();
  send({ cmd: 'publish', topic: 'huge', payload: Buffer.alloc(2_000_000) });
  send({ cmd: 'publish', topic: 'next', payload: 'seed' });
  await vi.waitFor(() => expect(onMessage).toHaveBeenCalledTimes(2), { interval: 5 });
  const [[topic, huge], [, next]] = onMessage.mock.calls;
  expect([topic, huge.length < 100_000, String(next)]).toEqual(['huge', true, 'seed']);
});

test('a publisher is told to wait once a megabyte is unsent, and told when it has gone', async () => {
  const { socket, peer, onDrain } = await connect();
  let count = 1;
  while (count < 1000 && socket.publish('t', 'x'.repeat(10_000), false)) count++;
  expect(count).toBeGreaterThanOrEqual(100);
  expect(count).toBeLessThan(1000);
  peer.resume();
  await vi.waitFor(() => expect(onDrain).toHaveBeenCalled(), { interval: 5 });
  expect(socket.publish('t', 'again', false)).toBe(true);
});
