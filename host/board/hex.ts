import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';

const DATA = 0;
const END = 1;
const SEGMENT_BASE = 2;
const LINEAR_BASE = 4;

/** Intel HEX to a flash image. A record is `:`, length, address (2), type, data and checksum. */
export function flashImage(hex: string, flashBytes: number): Uint8Array {
  const flash = new Uint8Array(flashBytes).fill(0xff);
  let base = 0;
  for (const [index, text] of hex.split('\n').entries()) {
    const line = text.trim();
    if (line === '') continue;
    if (!/^:([0-9a-f]{2}){5,}$/i.test(line)) {
      throw new InputError(phrase('hex-not-hex', { line: index + 1 }));
    }
    const record = Uint8Array.from(line.match(/\w\w/g) ?? [], (pair) => Number.parseInt(pair, 16));
    const fields = new DataView(record.buffer);
    const data = record.subarray(4, -1);
    if (record[0] !== data.length || record.reduce((sum, byte) => sum + byte) % 256 !== 0) {
      throw new InputError(phrase('hex-damaged', { line: index + 1 }));
    }
    const type = record[3];
    if (type === END) return flash;
    if (type === DATA) {
      const address = base + fields.getUint16(1);
      if (address + data.length > flashBytes) {
        throw new InputError(phrase('hex-too-large', { bytes: flashBytes }));
      }
      flash.set(data, address);
    } else if ((type === SEGMENT_BASE || type === LINEAR_BASE) && data.length === 2) {
      base = fields.getUint16(4) * (type === SEGMENT_BASE ? 0x10 : 0x10000);
    }
  }
  throw new InputError(phrase('hex-unended'));
}
