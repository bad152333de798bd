import { MAX_PAYLOAD_BYTES } from '../topics.ts';

/** Leaves room for a topic beside the largest payload. */
export const MAX_PACKET_BYTES = 2 * MAX_PAYLOAD_BYTES;
const MAX_LENGTH_GROUPS = 4;

interface PacketListener {
  /** Of each packet, before its body. A length that is malformed is given as infinite. */
  head(firstByte: number, length: number): void;
  /** A piece of the body, which may be empty. */
  body?(piece: Uint8Array, isLast: boolean): void;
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
        body?.(piece, left === 0);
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
      if (left === 0) body?.(chunk.subarray(0, 0), true);
      [firstByte, length, groups] = [undefined, 0, 0];
    }
  };
}
