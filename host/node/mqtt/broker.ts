import type { Duplex } from 'node:stream';
import { Aedes, type AedesOptions, type Client } from 'aedes';
import { MAX_PACKET_BYTES, packetBounds } from '../../mqtt/client/packet-bounds.ts';
import { MAX_PAYLOAD_BYTES } from '../../mqtt/topics.ts';

export interface BrokerRules extends Pick<AedesOptions, 'preConnect' | 'authenticate'> {
  maySubscribe?(client: Client, filter: string): boolean;
  /** What may not be published is dropped without a word, as Mosquitto does. */
  mayPublish?(
    client: Client | null,
    topic: string,
    retain: boolean,
    payload: Buffer | string,
  ): boolean;
}

/** A broker in this process, which listens nowhere: it is handed each connection. */
export interface OwnBroker {
  readonly aedes: Aedes;
  accept(stream: Duplex): Client;
  close(): Promise<void>;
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

export async function createBroker(rules: BrokerRules = {}): Promise<OwnBroker> {
  const { maySubscribe, mayPublish, ...hooks } = rules;
  const aedes = await Aedes.createBroker({
    ...hooks,
    authorizeSubscribe(client, wanted, done) {
      const refused = isReserved(wanted.topic) || maySubscribe?.(client, wanted.topic) === false;
      done(null, refused ? null : wanted);
    },
    authorizePublish(client, packet, done) {
      const { payload, topic, retain } = packet;
      const refused = payload.length > MAX_PAYLOAD_BYTES || isReserved(topic);
      if (mayPublish?.(client, topic, retain, payload) === false)
        Object.assign(packet, { topic: '$dropped', retain: false });
      // Aedes lets a message overtake a retained one that it is still storing, and then drops that
      // one as a duplicate. With a turn of the event loop each, they stay in order.
      setImmediate(done, refused ? new Error('Refused') : null);
    },
  });
  const streams = new Set<Duplex>();
  return {
    aedes,
    accept(stream) {
      streams.add(stream.once('close', () => streams.delete(stream)));
      const client = aedes.handle(readWhole(stream));
      // Aedes gathers a whole packet before it can be refused.
      const head = (_: number, length: number): void => {
        if (length > MAX_PACKET_BYTES) stream.destroy();
      };
      stream.on('data', packetBounds({ head }));
      return client;
    },
    async close() {
      await new Promise<void>((resolve) => aedes.close(resolve));
      for (const stream of streams) stream.destroy();
    },
  };
}
