import { MAX_PAYLOAD_BYTES } from '../topics.ts';

/** Leaves room for a topic beside the largest payload. */
export const MAX_PACKET_BYTES = 2 * MAX_PAYLOAD_BYTES;
const MAX_TOPIC_BYTES = 0xffff;
const MAX_LENGTH_GROUPS = 4;

interface PacketListener {
  /** Of each packet, before its body. A length that is malformed is given as infinite. */
  head(firstByte: number, length: number): void;
  body?(piece: Uint8Array): void;
}

/**
 * Finds the packets in a stream, and gathers nothing: MQTT allows 256 MB, which must be refused or
 * passed over as it comes. A packet is a type byte, a length in groups of 7 bits (lowest first, the
 * top bit set if more follow), and that many bytes.
 */
export function packetBounds({ head, body }: PacketListener): (chunk: Uint8Array) => void {
  let firstByte: number | undefined;
  let length = 0;
  let groups = 0;
  let left = 0;
  return (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (left > 0) {
        const piece = chunk.subarray(at, at + left);
        at += piece.length;
        left -= piece.length;
        body?.(piece);
        continue;
      }
      const byte = chunk[at++] ?? 0;
      if (firstByte === undefined) {
        firstByte = byte;
        continue;
      }
      length += (byte & 0x7f) * 128 ** groups++;
      if (byte & 0x80 && groups < MAX_LENGTH_GROUPS) continue;
      left = byte & 0x80 ? Infinity : length;
      head(firstByte, left);
      [firstByte, length, groups] = [undefined, 0, 0];
    }
  };
}

/**
 * Rewrites a stream, a chunk at a time, so that a packet that is too long is cut short. Its topic
 * stays whole and its payload stays oversized. To hang up instead would let one retained message
 * keep a client off its broker.
 */
export function shortenPackets(): (chunk: Uint8Array) => Uint8Array {
  let output = new Uint8Array();
  let filled = 0;
  let room = 0;
  const write = (bytes: ArrayLike<number>): void => {
    output.set(bytes, filled);
    filled += bytes.length;
  };
  const read = packetBounds({
    head(firstByte, length) {
      room = Math.min(length, MAX_TOPIC_BYTES + MAX_PACKET_BYTES);
      write([firstByte, ...lengthGroups(room)]);
    },
    body(piece) {
      write(piece.subarray(0, room));
      room = Math.max(0, room - piece.length);
    },
  });
  return (chunk) => {
    // The start of a head may have come in an earlier chunk.
    output = new Uint8Array(chunk.length + MAX_LENGTH_GROUPS);
    filled = 0;
    read(chunk);
    return output.subarray(0, filled);
  };
}

function lengthGroups(length: number): number[] {
  return length < 128 ? [length] : [0x80 | (length & 0x7f), ...lengthGroups(length >> 7)];
}
