import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import mqttPacket from 'mqtt-packet';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_PACKET_BYTES } from '../../../host/mqtt/client/packet-bounds.ts';
import { MAX_PAYLOAD_BYTES } from '../../../host/mqtt/topics.ts';
import { createBroker } from '../../../host/node/mqtt/broker.ts';
import { serve } from '../../support/app/web.ts';
import { tempFolder } from '../../support/cli/cli.ts';
import { browsersClient } from '../../support/mqtt/mqtt-clients.ts';
import { makeBoardGame } from '../../support/table.ts';

/** Its clock stands still, so no budget is ever refilled. */
async function served(options) {
  const game = await makeBoardGame({ lit: false });
  const broker = await createBroker();
  const server = await serve(game, { broker: broker.accept, ...options });
  onTestFinished(async () => {
    server.stop();
    await Promise.all([broker.close(), game.close()]);
  });
  return `127.0.0.1:${server.port}`;
}

async function rawSocket(address, headers) {
  const socket = new WebSocket(`ws://${address}/mqtt`, 'mqtt', { headers });
  await once(socket, 'open');
  socket.send(mqttPacket.generate({ cmd: 'connect', clientId: '' }));
  await once(socket, 'message');
  return socket.on('error', () => {});
}

test('/mqtt carries the largest payload, and is there only with a broker', async () => {
  const address = await served();
  const [reader, writer] = [await browsersClient(address), await browsersClient(address)];
  await reader.subscribeAsync('a');
  writer.publish('a', 'x'.repeat(MAX_PAYLOAD_BYTES));
  expect((await once(reader, 'message'))[1]).toHaveLength(MAX_PAYLOAD_BYTES);
  await expect(rawSocket(await served({ broker: undefined }))).rejects.toThrow('404');
});

test('/mqtt refuses another Host and another Origin, and takes its own', async () => {
  const address = await served();
  for (const headers of [
    { host: 'example.org' },
    { origin: 'http://example.org' },
    { origin: 'null' },
  ])
    await expect(rawSocket(address, headers)).rejects.toThrow('403');
  await rawSocket(address, { origin: `http://${address}` });
});

const PING = mqttPacket.generate({ cmd: 'pingreq' });
test.each([
  ['a packet that says that it is huge', [Buffer.from([0x30, 0xff, 0xff, 0x7f])]],
  ['a huge message', [Buffer.alloc(2 * MAX_PACKET_BYTES + 1)]],
  [
    'a payload over the limit',
    [
      mqttPacket.generate({
        cmd: 'publish',
        topic: 'a',
        payload: Buffer.alloc(MAX_PAYLOAD_BYTES + 1),
      }),
    ],
  ],
  ['a flood of packets in one message', [Buffer.concat(Array(301).fill(PING))]],
  ['a flood of empty messages', Array(3001).fill(Buffer.alloc(0))],
  ['what is not MQTT', ['hello, world', 'hello, world'.repeat(20)]],
])('%s ends that connection, and no other', async (_, messages) => {
  const address = await served();
  const [bystander, socket] = [await browsersClient(address), await rawSocket(address)];
  for (const message of messages) socket.send(message);
  await once(socket, 'close');
  await bystander.publishAsync('a', 'b', { qos: 1 });
});

test('the browser edition is served at its path, marked and gzipped, also as a whiteboard spells it', async () => {
  const file = join(tempFolder(), 'index.html');
  const address = await served({ site: { path: '/join', file } });
  expect((await fetch(`http://${address}/join`)).status).toBe(503);
  writeFileSync(file, '<title>Sowlight</title>');
  for (const path of ['join', 'JOIN', 'join/']) {
    const response = await fetch(`http://${address}/${path}`);
    expect([response.url, await response.text()]).toEqual([
      `http://${address}/join`,
      '<meta name="served-as" content="join"><title>Sowlight</title>',
    ]);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'referrer-policy': 'no-referrer',
    });
  }
});
