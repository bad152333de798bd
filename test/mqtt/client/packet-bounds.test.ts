import fc from 'fast-check';
import mqttPacket from 'mqtt-packet';
import { expect, test } from 'vitest';
import { packetBounds, shortenPackets } from '../../../host/mqtt/client/packet-bounds.ts';
import { MAX_PAYLOAD_BYTES } from '../../../host/mqtt/topics.ts';

const packet = fc.oneof(
  fc.constant({ cmd: 'pingresp' }),
  fc.record({
    cmd: fc.constant('publish'),
    topic: fc.constantFrom('a', 'sowlight/é/state', 't'.repeat(0xffff)),
    // On either side of each length that needs another byte, and far too long.
    payload: fc
      .oneof(fc.nat(300), fc.integer({ min: 16_300, max: 16_450 }), fc.constant(200_000))
      .map((length) => Buffer.alloc(length, 'seed')),
  }),
);
const cuts = fc.array(fc.oneof(fc.nat(5), fc.nat(40_000)));

function shortened(bytes, sizes) {
  const shorten = shortenPackets();
  let at = 0;
  const chunks = [...sizes, bytes.length].map((size) => {
    at += size;
    return shorten(bytes.subarray(at - size, at));
  });
  return Buffer.concat(chunks);
}

const summary = ({ cmd, topic, payload }) => ({
  cmd,
  topic: topic ?? null,
  payload: payload?.length > MAX_PAYLOAD_BYTES ? 'oversized' : payload?.toString(),
});

test('however a stream is cut, its packets come through, and long ones are short but still oversized', () => {
  fc.assert(
    fc.property(fc.array(packet, { maxLength: 5 }), cuts, (packets, sizes) => {
      const read = [];
      mqttPacket
        .parser()
        .on('packet', (each) => read.push(each))
        .parse(shortened(Buffer.concat(packets.map((each) => mqttPacket.generate(each))), sizes));
      expect(read.map(summary)).toEqual(packets.map(summary));
      expect(read.filter(({ length }) => length > 100_000)).toEqual([]);
    }),
  );
});

test('no bytes come out longer than they went in', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), cuts, (bytes, sizes) => {
      expect(shortened(bytes, sizes).length).toBeLessThanOrEqual(bytes.length);
    }),
    { numRuns: 500 },
  );
});

test('a length of more than four bytes is infinite, and nothing after it is a packet', () => {
  const lengths = [];
  packetBounds({ head: (_, length) => lengths.push(length) })(
    Uint8Array.of(0xd0, 0, 0x30, 0xff, 0xff, 0xff, 0xff, 0xd0, 0),
  );
  expect(lengths).toEqual([0, Infinity]);
});
