import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Aedes } from 'aedes';
import { connectAsync } from 'mqtt';
import { onTestFinished } from 'vitest';
import { waitFor } from '../support/cli/cli.ts';

/** A broker on a free port of this computer, which notes all that passes through it. */
export async function startBroker() {
  const aedes = await Aedes.createBroker();
  const server = createServer({ noDelay: true }, aedes.handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `mqtt://127.0.0.1:${server.address().port}`;
  const client = await connectAsync(url);
  onTestFinished(async () => {
    await client.endAsync(true);
    await new Promise((resolve) => aedes.close(resolve));
    server.close();
  });
  const messages = [];
  // This hook sees messages in the order of their arrival, and whether each is to be retained.
  aedes.authorizePublish = (_client, { topic, payload, retain }, allow) => {
    messages.push({ topic, retain, payload: String(payload) });
    allow(null);
  };
  const on = (topic) => messages.filter((message) => message.topic === topic);
  return {
    url,
    messages,
    on,
    publish: ({ topic, payload, retain = false }) =>
      client.publishAsync(topic, payload, { retain, qos: 1 }),
    /** Waits for a message whose JSON satisfies `check`, and gives the newest such. */
    until: (topic, check = (_) => true) =>
      waitFor(() => {
        const found = on(topic).findLast(({ payload }) => check(JSON.parse(payload)));
        if (found) return found;
        throw new Error(`Nothing on ${topic} with ${check}. Last: ${on(topic).at(-1)?.payload}`);
      }),
  };
}

/** The payload without its seals, byte for byte. */
export function unsealed(payload) {
  return `${payload.slice(0, payload.lastIndexOf(',"seals":'))}}`;
}

/** As docs/mqtt-topics.md tells the author of a guest to do it. */
export function sealed(topic, body, player, key) {
  const seal = createHmac('sha256', key).update(`${topic}\n${body}`).digest('hex');
  return `${body.slice(0, -1)},"seals":{"${player}":"${seal}"}}`;
}
