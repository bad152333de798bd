import type { Duplex } from 'node:stream';
import { Aedes, type AuthenticateError, type Client, type PublishPacket } from 'aedes';
import { Emitter } from '../../base/emitter.ts';
import type { BrokerPolicy, ConnectRefusal, Permit } from '../../context/broker-policy.ts';
import type { Bus } from '../../mqtt/bus.ts';
import { MAX_PACKET_BYTES, packetBounds } from '../../mqtt/client/packet-bounds.ts';
import { MAX_PAYLOAD_BYTES } from '../../mqtt/topics.ts';

/** In a CONNACK. */
const RETURN_CODES: Readonly<Record<ConnectRefusal, number>> = {
  'identifier-rejected': 2,
  'server-unavailable': 3,
  'not-authorized': 5,
};

/** A broker in this process, which listens nowhere: it is handed each connection. */
export interface InProcessBroker {
  /** This process's own way in. It is sent nothing retained, so subscribe before the first client comes. */
  readonly bus: Bus;
  /** With no policy, the client is held only to the limits on size and on `$` topics. */
  accept(stream: Duplex, policy?: BrokerPolicy): void;
  close(): Promise<void>;
}

/** A client that came under a policy. */
interface Restricted {
  readonly policy: BrokerPolicy;
  readonly closed: AbortSignal;
  willTopic?: string;
  permit?: Permit;
  subscriptions: number;
}

export async function createBroker(): Promise<InProcessBroker> {
  const restricted = new WeakMap<Client, Restricted>();
  const aedes = await Aedes.createBroker({
    preConnect(client, packet, done) {
      const known = restricted.get(client);
      if (known) {
        known.willTopic = packet.will?.topic;
        // A kept session would gather messages for a client that may never return.
        packet.clean = true;
      }
      done(null, true);
    },
    async authenticate(client, username, password, done) {
      const known = restricted.get(client);
      if (!known) return done(null, true);
      const { policy, willTopic, closed } = known;
      const answer = await policy({
        username,
        password: password?.toString(),
        willTopic,
        closed,
        disconnect: () => client.conn.destroy(),
      });
      if (typeof answer === 'string') {
        const refusal = Object.assign(new Error(answer), { returnCode: RETURN_CODES[answer] });
        return done(refusal as AuthenticateError, false);
      }
      known.permit = answer;
      done(null, true);
    },
    authorizeSubscribe(client, wanted, done) {
      const known = restricted.get(client);
      const permitted =
        !isReserved(wanted.topic) &&
        (!known ||
          (known.permit?.maySubscribe(wanted.topic) &&
            ++known.subscriptions <= known.permit.maxSubscriptions));
      done(null, permitted ? wanted : null);
    },
    authorizePublish(client, packet, done) {
      const { payload, topic, retain } = packet;
      const refused = payload.length > MAX_PAYLOAD_BYTES || isReserved(topic);
      const known = client && restricted.get(client);
      if (!client || (known && !known.permit?.mayPublish(topic, retain, payload.toString())))
        Object.assign(packet, { topic: '$dropped', retain: false });
      // Aedes lets a message overtake a retained one that it is still storing, and then drops that
      // one as a duplicate. With a turn of the event loop each, they stay in order.
      setImmediate(done, refused ? new Error('Refused') : null);
    },
  });
  const streams = new Set<Duplex>();
  return {
    bus: busInside(aedes),
    accept(stream, policy) {
      const closing = new AbortController();
      streams.add(stream);
      stream.once('close', () => {
        streams.delete(stream);
        closing.abort();
      });
      const client = aedes.handle(readWhole(stream));
      if (policy) restricted.set(client, { policy, closed: closing.signal, subscriptions: 0 });
      // Aedes gathers a whole packet before it can be refused.
      const head = (_: number, length: number): void => {
        if (length > MAX_PACKET_BYTES) stream.destroy();
      };
      stream.on('data', packetBounds({ head }));
    },
    async close() {
      await new Promise<void>((resolve) => aedes.close(resolve));
      for (const stream of streams) stream.destroy();
    },
  };
}

/** `$SYS` tells each client's id, with which another could throw it off. */
function isReserved(topic: string): boolean {
  return topic.startsWith('$');
}

/**
 * Aedes calls `read(null)` once for all that has come. From Node 26 that gives only the first chunk,
 * and a packet that came in several would never be finished.
 */
function readWhole(stream: Duplex): Duplex {
  const read = stream.read.bind(stream);
  stream.read = (size?: number | null): Buffer | null => {
    if (size !== null) return read(size);
    const chunks: Buffer[] = [];
    for (let chunk = read(); chunk !== null; chunk = read()) chunks.push(chunk);
    return chunks.length > 0 ? Buffer.concat(chunks) : null;
  };
  return stream;
}

function busInside(aedes: Aedes): Bus {
  const nothing = (): void => {};
  /** One at a time, as for a client: a message that overtook a retained one would have it dropped. */
  const waiting: PublishPacket[] = [];
  const publishNext = (): void => {
    const [packet] = waiting;
    if (!packet) return;
    aedes.publish(packet, nothing);
    setImmediate(() => {
      waiting.shift();
      publishNext();
    });
  };
  return {
    connected: true,
    connections: new Emitter(),
    drains: new Emitter(),
    subscribe: (filter, listener) =>
      aedes.subscribe(
        filter,
        ({ topic, payload }, next) => {
          listener({ topic, payload: payload.toString(), retained: false });
          next();
        },
        nothing,
      ),
    publish(topic, text, { retain = false } = {}) {
      waiting.push({
        cmd: 'publish',
        topic,
        payload: Buffer.from(text),
        qos: 0,
        dup: false,
        retain,
      });
      if (waiting.length === 1) publishNext();
    },
  };
}
