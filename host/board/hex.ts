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
    const record = bytesOf(line.slice(1));
    const data = record.slice(4, -1);
    if (record[0] !== data.length || record.reduce((sum, byte) => sum + byte) % 256 !== 0) {
      throw new InputError(phrase('hex-damaged', { line: index + 1 }));
    }
    const type = record[3];
    if (type === END) return flash;
    if (type === DATA) {
      const address = base + wordAt(record, 1);
      if (address + data.length > flashBytes) {
        throw new InputError(phrase('hex-too-large', { bytes: flashBytes }));
      }
      flash.set(data, address);
    } else if ((type === SEGMENT_BASE || type === LINEAR_BASE) && data.length === 2) {
      base = wordAt(record, 4) * (type === SEGMENT_BASE ? 0x10 : 0x10000);
    }
  }
  throw new InputError(phrase('hex-unended'));
}

/** A plain array, since a typed one for each line would double the time that this takes. */
function bytesOf(digits: string): number[] {
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += 2)
    bytes.push(Number.parseInt(digits.slice(at, at + 2), 16));
  return bytes;
}

function wordAt(record: readonly number[], at: number): number {
  return 256 * (record[at] ?? 0) + (record[at + 1] ?? 0);
}
