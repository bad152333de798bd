import fc from 'fast-check';
import mqttPacket from 'mqtt-packet';
import { expect, test } from 'vitest';
import { encodePacket, packetReader } from '../../../host/browser/mqtt/packets.ts';
import { MAX_PACKET_BYTES, packetBounds } from '../../../host/mqtt/client/packet-bounds.ts';

const text = (options) => fc.string({ unit: 'grapheme', maxLength: 30, ...options });
/** On either side of each length that needs another byte. */
const size = fc.oneof(
  fc.nat(300),
  fc.integer({ min: 16_300, max: 16_450 }),
  fc.constant(MAX_PACKET_BYTES + 1),
);
const incoming = fc.oneof(
  fc.record({ cmd: fc.constant('connack'), returnCode: fc.nat(5) }),
  fc.record({ cmd: fc.constant('pingresp') }),
  fc.record({
    cmd: fc.constant('suback'),
    messageId: fc.integer({ min: 1, max: 0xffff }),
    granted: fc.array(fc.constantFrom(0, 0x80), { minLength: 1 }),
  }),
  fc.record({
    cmd: fc.constant('publish'),
    topic: text({ minLength: 1 }),
    retain: fc.boolean(),
    payload: fc.tuple(size, fc.nat(255)).map(([length, byte]) => Buffer.alloc(length, byte)),
  }),
);
const cuts = fc.array(
  fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 40_000 })),
);

function feed(read, bytes, sizes) {
  let at = 0;
  for (const length of [...sizes, bytes.length]) {
    read(Uint8Array.from(bytes.subarray(at, at + length)));
    at += length;
  }
}

function asGenerated(packet) {
  const { type: cmd, topic, retain } = packet;
  if (cmd === 'connack') return { cmd, returnCode: Number(packet.reason) };
  if (cmd === 'suback')
    return { cmd, messageId: packet.pkt_id, granted: packet.answers.map(Number) };
  return cmd === 'publish' ? { cmd, topic, retain, payload: Buffer.from(packet.payload) } : { cmd };
}
const comparable = ({ payload, ...rest }) => ({
  ...rest,
  payload: payload?.length > MAX_PACKET_BYTES - 1000 ? 'oversized' : payload?.toString('hex'),
});

function parsed(bytes) {
  const packets = [];
  mqttPacket
    .parser()
    .on('packet', (packet) => packets.push(packet))
    .parse(Buffer.from(bytes));
  expect(packets).toHaveLength(1);
  return packets[0];
}

test('packets are read as mqtt-packet wrote them, however they are cut, and long ones stay oversized', () => {
  fc.assert(
    fc.property(fc.array(incoming), cuts, (packets, sizes) => {
      const read = [];
      const bytes = Buffer.concat(packets.map((packet) => mqttPacket.generate(packet)));
      feed(
        packetReader((packet) => read.push(asGenerated(packet))),
        bytes,
        sizes,
      );
      expect(read.map(comparable)).toEqual(packets.map(comparable));
    }),
    { numRuns: 300 },
  );
});

test('no bytes make the reader throw', () => {
  const packet = fc
    .tuple(fc.nat(255), fc.uint8Array({ maxLength: 12 }))
    .map(([first, body]) => Buffer.from([first, body.length, ...body]));
  fc.assert(
    fc.property(fc.array(fc.oneof(packet, fc.uint8Array())), cuts, (pieces, sizes) =>
      feed(
        packetReader(() => {}),
        Buffer.concat(pieces),
        sizes,
      ),
    ),
    { numRuns: 2000 },
  );
});

test('mqtt-packet reads what is written', () => {
  const name = text({ minLength: 1 });
  fc.assert(
    fc.property(
      name,
      name,
      text(),
      size,
      fc.boolean(),
      (topic, username, password, length, retain) => {
        const payload = password + 'x'.repeat(length);
        const published = parsed(encodePacket('publish', { topic, payload, retain }));
        expect({ ...published, payload: String(published.payload) }).toMatchObject({
          topic,
          payload,
          retain,
          qos: 0,
        });

        const will = { topic, payload: 'offline', qos: 1, retain: true };
        const flags = { clean_start: true };
        const connect = parsed(
          encodePacket('connect', {
            client_id: 'me',
            keep_alive: 6,
            flags,
            username,
            password,
            will,
          }),
        );
        expect(connect).toMatchObject({ protocolVersion: 4, clean: true, keepalive: 6, username });
        expect(String(connect.password ?? '')).toBe(password);
        expect({ ...connect.will, payload: String(connect.will.payload) }).toEqual(will);

        expect(
          parsed(encodePacket('subscribe', { pkt_id: 7, topics: [topic, 'a/+'] })),
        ).toMatchObject({
          messageId: 7,
          subscriptions: [
            { topic, qos: 0 },
            { topic: 'a/+', qos: 0 },
          ],
        });
      },
    ),
  );
});

test('a length of more than four bytes is infinite, and nothing after it is a packet', () => {
  const lengths = [];
  packetBounds({ head: (_, length) => lengths.push(length) })(
    Uint8Array.of(0xd0, 0, 0x30, 0xff, 0xff, 0xff, 0xff, 0xd0, 0),
  );
  expect(lengths).toEqual([0, Infinity]);
});
