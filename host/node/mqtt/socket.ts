import type { Socket } from 'node:net';
import mqtt from 'mqtt';
import type {
  BrokerErrorCode,
  BrokerSocket,
  BrokerSocketOptions,
} from '../../mqtt/broker-socket.ts';

export function openBrokerSocket(options: BrokerSocketOptions): BrokerSocket {
  const { broker, clientId, will } = options;
  const { url, query, username, password, ca } = broker;
  const client = mqtt.connect(url + query, {
    clientId,
    username,
    password,
    ca,
    // The embedded broker speaks nothing newer.
    protocolVersion: 4,
    keepalive: options.keepaliveSeconds,
    connectTimeout: options.connectMs,
    reconnectPeriod: 0,
    queueQoSZero: false,
    will: will && { ...will, qos: 1, retain: true },
  });
  let error: (Error & { code?: BrokerErrorCode }) | undefined;
  client.on('error', (cause) => {
    error ??= cause;
    client.stream.destroy();
  });
  client.once('close', () => options.onClose(error?.code));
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
    subscribe: (filters, done) => client.subscribe(filters, () => done?.()),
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
