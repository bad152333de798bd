import type { Socket } from 'node:net';
import mqtt from 'mqtt';
import type {
  BrokerErrorCode,
  BrokerSocket,
  BrokerSocketOptions,
} from '../../mqtt/client/broker-socket.ts';
import { SUBSCRIPTION_REFUSED } from '../../mqtt/client/broker-socket.ts';

type SocketError = Error & { code?: BrokerErrorCode };

export function openBrokerSocket(options: BrokerSocketOptions): BrokerSocket {
  const { broker, clientId, will } = options;
  const { url, query, username, password, ca, certificate } = broker;
  const client = mqtt.connect(url + query, {
    clientId,
    username,
    password,
    ca,
    ...certificate,
    // The embedded broker speaks nothing newer.
    protocolVersion: 4,
    keepalive: options.keepaliveSeconds,
    connectTimeout: options.connectMs,
    reconnectPeriod: 0,
    queueQoSZero: false,
    will: will && { ...will, qos: 1, retain: true },
  });
  let error: SocketError | undefined;
  client.on('error', (cause) => {
    error ??= cause;
    client.stream.destroy();
  });
  client.once('close', () => options.onClose(error && codeOf(error)));
  client.once('connect', () => {
    // Or a move would wait for the acknowledgement of the message before it.
    (client.stream as Partial<Socket>).setNoDelay?.(true);
    options.onOpen();
  });
  client.on('message', (topic, payload, { retain }) => options.onMessage(topic, payload, retain));
  return {
    get unsentBytes() {
      return client.stream.writableLength;
    },
    subscribe: (filters, done) =>
      client.subscribe(filters, (_error, _granted, answer) => {
        if (answer) done(filters.filter((_, at) => answer.granted[at] === SUBSCRIPTION_REFUSED));
      }),
    publish: (topic, payload, retain) => client.publish(topic, payload, { retain }),
    whenDrained: (action) => client.stream.once('drain', action),
    close(done) {
      if (will) client.publish(will.topic, will.payload, { qos: 1, retain: true });
      client.end(false, () => done());
    },
    destroy() {
      client.end(true);
      client.stream.destroy();
    },
  };
}

/** Under TLS 1.2 every alert has the code `EPROTO`, and only OpenSSL's message tells them apart. */
function codeOf({ code, message }: SocketError): BrokerErrorCode | undefined {
  const alert = /SSL alert number (\d+)/.exec(message)?.[1];
  return alert ? `TLS_ALERT_${alert}` : code;
}
