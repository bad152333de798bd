import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf, playLines } from '../../host/terminal/lines.ts';
import { makeBoardGame } from '../support/table.ts';

/** The moves that these bytes make, and what is said of them. */
async function piped(input) {
  const { table } = await makeBoardGame({ lit: false });
  const said = [];
  const lines = linesOf(Readable.from([Buffer.from(input)]));
  await playLines(lines, table, undefined, (message) => said.push(message));
  return { plies: table.state.game.plies.length, said };
}

test('each wrong line gets one message and changes nothing', async () => {
  const { plies, said } = await piped(`7\nswap\nhello\x1b[2J\n${'9'.repeat(1e6)}\n`);
  expect([plies, said.join('\n').split('\n').length]).toEqual([0, 4]);
  expect(said.join()).not.toContain('\x1b');
});

test('lines in UTF-16 are played', async () => {
  const input = Buffer.from('\uFEFF3\r\n6\r\n', 'utf16le');
  expect(await piped(input)).toEqual({ plies: 2, said: [] });
});

test('a letter is played only for its own side', async () => {
  expect(await piped('C\nf\nface\nF\nb\n')).toEqual({
    plies: 3,
    said: [
      expect.stringMatching(/^Line 2: South is to move/),
      expect.stringMatching(/^Line 3: "face" is not a command/),
    ],
  });
});
