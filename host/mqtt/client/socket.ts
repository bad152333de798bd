// One connection by MQTT.js, in Node or in a browser's worker. That package is slow to load and
// brings Node's types with it, so only a platform imports this file, and only when it is wanted.
import mqtt from 'mqtt';
import type { BrokerErrorCode, BrokerSocket, BrokerSocketOptions } from './broker-socket.ts';
import { shortenPackets } from './packet-bounds.ts';

type SocketError = Error & { code?: BrokerErrorCode };

const CONNECT_MS = 4500;
const KEEPALIVE_S = 6;
const MAX_UNSENT_CHARACTERS = 1_000_000;
/** In a SUBACK, in place of the QoS that was granted. */
const SUBSCRIPTION_REFUSED = 0x80;

export function openBrokerSocket(options: BrokerSocketOptions): BrokerSocket {
  const { broker, clientId, will } = options;
  const { url, query, username, password, ca, certificate } = broker;
  const client = mqtt.connect(url, {
    clientId,
    username,
    password,
    ca,
    ...certificate,
    // MQTT.js would drop the brackets of an IPv6 address, and in a browser try mqtt:// as ws://.
    transformWsUrl: () => url + query,
    // The embedded broker speaks nothing newer.
    protocolVersion: 4,
    keepalive: KEEPALIVE_S,
    connectTimeout: CONNECT_MS,
    reconnectPeriod: 0,
    queueQoSZero: false,
    // It would make 65,536 buffers before the first packet.
    writeCache: false,
    will: will && { ...will, qos: 1, retain: true },
  });
  const { stream } = client;
  // MQTT.js gathers a whole packet, of up to 256 MB, before anyone can refuse it.
  const push = stream.push.bind(stream);
  const shorten = shortenPackets();
  stream.push = (chunk: Uint8Array | null) => push(chunk && shorten(chunk));

  let error: SocketError | undefined;
  client.on('error', (cause) => {
    error ??= cause;
    stream.destroy();
  });
  client.once('close', () => options.onClose(error && codeOf(error)));
  client.once('connect', () => {
    // Or a move would wait for the acknowledgement of the message before it.
    (stream as { setNoDelay?(): void }).setNoDelay?.();
    options.onOpen();
  });
  client.on('message', (topic, payload, { retain }) => options.onMessage(topic, payload, retain));
  // In a browser, the stream's own length counts writes and not bytes.
  let unsent = 0;
  stream.on('drain', () => {
    unsent = 0;
    options.onDrain();
  });
  return {
    subscribe: (filters, done) =>
      client.subscribe(filters, (_error, _granted, answer) => {
        if (answer) done(filters.filter((_, at) => answer.granted[at] === SUBSCRIPTION_REFUSED));
      }),
    publish(topic, payload, retain) {
      client.publish(topic, payload, { retain });
      if (stream.writableNeedDrain) unsent += topic.length + payload.length;
      return unsent < MAX_UNSENT_CHARACTERS;
    },
    close(done) {
      if (will) client.publish(will.topic, will.payload, { qos: 1, retain: true });
      client.end(false, () => done());
    },
    destroy() {
      client.end(true);
      stream.destroy();
    },
  };
}

/** Under TLS 1.2 every alert has the code `EPROTO`, and only OpenSSL's message tells them apart. */
function codeOf({ code, message }: SocketError): BrokerErrorCode | undefined {
  const alert = /SSL alert number (\d+)/.exec(message)?.[1];
  return alert ? `TLS_ALERT_${alert}` : code;
}
