import { once } from 'node:events';
import { connect } from 'node:net';
import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_PAYLOAD_BYTES } from '../../../host/mqtt/topics.ts';
import { startBroker } from '../../../host/node/mqtt/embedded.ts';
import { waitFor } from '../../support/cli/cli.ts';

test('an embedded broker takes the largest payloads, and hangs up as a huge one begins', async () => {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  onTestFinished(close);
  const client = await mqtt.connectAsync(localUrl, { reconnectPeriod: 0 });
  onTestFinished(() => client.endAsync(true));
  const sizes = Array.from({ length: 30 }, (_, index) => MAX_PAYLOAD_BYTES >> (index % 15));
  await Promise.all(
    sizes.map((size) => client.publishAsync('a', 'é'.repeat(size / 2), { qos: 1 })),
  );
  expect(client.connected).toBe(true);

  const socket = connect(Number(new URL(localUrl).port), '127.0.0.1');
  socket.write(Buffer.from([0x10, 0xff, 0xff, 0x7f]));
  await once(socket, 'close', { signal: AbortSignal.timeout(10_000) });
});

test('an embedded broker neither loses nor reorders a retained message that another follows', async () => {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  onTestFinished(close);
  const client = await mqtt.connectAsync(localUrl, { reconnectPeriod: 0 });
  onTestFinished(() => client.endAsync(true));
  const heard = [];
  client.on('message', (topic) => heard.push(topic));
  await client.subscribeAsync('#');

  const topics = ['state', 'event', 'reply', 'state', 'state', 'event', 'last'];
  for (const topic of topics) client.publish(topic, 'x', { retain: topic === 'state' });
  await waitFor(() => expect(heard).toContain('last'));
  expect(heard).toEqual(topics);
});

test('an embedded broker tells nobody the ids of its clients', async () => {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  onTestFinished(close);
  const client = await mqtt.connectAsync(localUrl, { reconnectPeriod: 0 });
  onTestFinished(() => client.endAsync(true));
  await expect(client.subscribeAsync('$SYS/#')).rejects.toThrow();
});
