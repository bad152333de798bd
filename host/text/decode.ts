import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';

const NEWLINE = 0x0a;

/** A text file's bytes: UTF-8, the UTF-16 that Notepad calls "Unicode", or the Latin-1 that it calls "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (
    ['PK\x03\x04', '{\\rtf', '%PDF-', '\xd0\xcf\x11\xe0'].some((mark) => start.startsWith(mark))
  ) {
    throw new InputError(phrase('not-plain-text'));
  }
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d))
    return new TextDecoder('utf-16be').decode(bytes);

  // Line by line, so that junk at a record's torn end does not garble the names above it.
  const [utf8, latin] = [new TextDecoder(), new TextDecoder('windows-1252')];
  const lines: string[] = [];
  for (let from = 0, end = 0; from < bytes.length; from = end) {
    end = bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
    const line = bytes.subarray(from, end);
    const text = utf8.decode(line);
    lines.push(text.includes('\uFFFD') ? latin.decode(line) : text);
  }
  return lines.join('');
}
