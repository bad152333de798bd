import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc16, decodeLine, encodeLine, LineReader } from '../../../host/board/serial/framing.ts';
import { parseMessage } from '../../../host/board/serial/messages.ts';
import { readlineSplitter } from '../../../host/node/serial/readline-splitter.ts';

function splitter() {
  const lines: string[] = [];
  const inner = new LineReader(readlineSplitter, (line) => lines.push(line));
  return { lines, write: (text: string) => inner.write(Buffer.from(text, 'latin1')) };
}

test('the checksum gives the check value of CRC-16/CCITT-FALSE', () => {
  expect(crc16('123456789')).toBe(0x29b1);
});

test('a line with any one byte changed is refused', () => {
  const line = encodeLine('<', 'U 05 11 120');
  for (const [index, right] of [...line].entries()) {
    for (let byte = 0; byte < 256; byte++) {
      const wrong = String.fromCharCode(byte);
      const text = decodeLine('<', line.slice(0, index) + wrong + line.slice(index + 1));
      expect(text).toBe(wrong === right ? 'U 05 11 120' : undefined);
    }
  }
});

test('junk before a line, bytes one at a time and CRLF make no difference', () => {
  const junk = fc.string({ unit: 'binary-ascii', maxLength: 300, size: 'max' });
  const property = fc.property(junk, fc.constantFrom('\n', '\r\n'), (before, end) => {
    const { lines, write } = splitter();
    for (const character of before + encodeLine('<', 'A 01') + end) write(character);
    expect(decodeLine('<', lines.at(-1) ?? '')).toBe('A 01');
  });
  fc.assert(property, { numRuns: 30 });
});

test('a line that never ends is let go piece by piece, and the next is read', () => {
  const { lines, write } = splitter();
  for (let chunk = 0; chunk < 1000; chunk++) write('x'.repeat(100));
  expect(lines.length).toBeGreaterThan(100);
  write(`${encodeLine('<', 'A 01')}\n`);
  expect(decodeLine('<', lines.at(-1) ?? '')).toBe('A 01');
});

test.each(['', 'D 00 12', 'D 0 1', 'U 00 1', 'U 00 1 -5', 'A 1G', 'S 00 FFF 0', 'I grbl 1 1.1'])(
  '"%s" is no message',
  (text) => expect(parseMessage(text)).toBeUndefined(),
);

test('every line in the manual has the right checksum', () => {
  const lines = readFileSync('docs/protocol.md', 'utf8').match(/^[<>].*\*[\dA-F]{4}/gm) ?? [];
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines)
    expect(decodeLine(line.startsWith('<') ? '<' : '>', line)).toBeDefined();
});
