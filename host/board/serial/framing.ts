import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { LineSplitter } from '../port.ts';

/** The mark that starts a line: `>` from the host and `<` from the board. */
export type LineMark = '>' | '<';

/** The most that the firmware reads as one line, from the mark to the line feed. */
export const MAX_LINE_BYTES = 144;
/** What a line takes beyond its text: the mark, `*1A2B` and the line feed. */
export const FRAMING_BYTES = 7;

const LINE_FEED = 0x0a;

/** Upper case only: `d` tells an Arduino's bootloader, which may be listening, to write flash. */
export function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}

/** CRC-16/CCITT-FALSE. */
export function crc16(text: string): number {
  let crc = 0xffff;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

/** The line that carries `text`, without its line feed. */
export function encodeLine(mark: LineMark, text: string): string {
  return `${mark}${text}*${hex(crc16(text), 4)}`;
}

/** The text that a line carries, unless it is damaged. Whatever precedes the mark is ignored. */
export function decodeLine(mark: LineMark, line: string): string | undefined {
  const start = line.lastIndexOf(mark);
  if (start < 0) return undefined;
  const text = line.slice(start + 1, -'*1A2B'.length);
  return line.slice(start) === encodeLine(mark, text) ? text : undefined;
}

/** A line as it goes down the cable. */
export function lineBytes(line: string): Uint8Array {
  return utf8ToBytes(`${line}\n`);
}

/** Reads lines that end in LF or CRLF, holding on to only a few hundred bytes. */
export class LineReader {
  readonly #split: (bytes: Uint8Array) => void;
  #unendedBytes = 0;

  constructor(splitLines: LineSplitter, onLine: (line: string) => void) {
    this.#split = splitLines((text) => {
      const line = text.endsWith('\r') ? text.slice(0, -1) : text;
      if (line !== '') onLine(line.slice(-MAX_LINE_BYTES));
    });
  }

  write(chunk: Uint8Array): void {
    const lastEnd = chunk.lastIndexOf(LINE_FEED);
    this.#unendedBytes =
      lastEnd < 0 ? this.#unendedBytes + chunk.length : chunk.length - lastEnd - 1;
    this.#split(chunk);
    // A splitter's buffer has no limit, so a line that never ends is ended for it.
    if (this.#unendedBytes > 4 * MAX_LINE_BYTES) this.write(Uint8Array.of(LINE_FEED));
  }
}
