// MQTT 3.1.1's packets. MQTT.js would add 106 KB, gzipped, to a file that may have 350.
import bind, { type IncomingPacket } from 'u8-mqtt-packet/esm/codec_bind.js';
import codecs from 'u8-mqtt-packet/esm/codec_v4_lean.js';
import { MAX_PACKET_BYTES, packetBounds } from '../../mqtt/client/packet-bounds.ts';

const codec = bind(4, codecs, {});

export const encodePacket = codec.encode_pkt;

/**
 * Cuts short a packet that is too long, which leaves its payload oversized and its topic readable.
 * The package's own reader stalls after one that came in pieces.
 */
export function packetReader(take: (packet: IncomingPacket) => void): (chunk: Uint8Array) => void {
  let firstByte = 0;
  let bytes = new Uint8Array();
  let filled = 0;
  return packetBounds({
    head(first, length) {
      firstByte = first;
      bytes = new Uint8Array(Math.min(length, MAX_PACKET_BYTES));
      filled = 0;
    },
    body(piece, isLast) {
      const kept = piece.subarray(0, bytes.length - filled);
      bytes.set(kept, filled);
      filled += kept.length;
      const packet = isLast && codec.decode_pkt(firstByte, bytes);
      if (packet) take(packet);
    },
  });
}
