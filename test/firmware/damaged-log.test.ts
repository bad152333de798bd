import { expect, test } from 'vitest';
import { EEPROM_LIMITS, LOG_ENTRY } from '../../host/board/eeprom.ts';
import { decodeGames, encodeGame } from '../../host/eeprom/game-log.ts';
import { encodeRules } from '../../host/eeprom/stored-rules.ts';
import { RULE_SETS } from '../../host/engine/index.ts';
import { boardAlone } from '../support/firmware/alone.ts';
import { eepromWith, logIn } from '../support/firmware/eeprom.ts';
import { opened } from './monitor.ts';

const { slots } = EEPROM_LIMITS;
const FIRST_SLOT = 100;
const game = (key) => [
  ...encodeGame(
    {
      key,
      first: 'south',
      kinds: { south: 'human', north: 'human' },
      rules: encodeRules(RULE_SETS.kalah),
    },
    { revision: 0, moves: [] },
  ),
  ...[3, 1, 2],
];
const FULL = Array.from({ length: 40 }, (_, key) => game(key))
  .flat()
  .slice(2 - slots);
const valueAt = (index) => 176 + 2 * ((FIRST_SLOT + index) % slots);
const image = (log = FULL) => eepromWith({ log, from: FIRST_SLOT });
const hasOneZeroBit = (byte) => Number.isInteger(Math.log2(byte ^ 0xff));

/** The log as the board gives it to a host, oldest first. */
async function read(eeprom) {
  const { ask } = await opened(undefined, { eeprom });
  const entries = [];
  for (let length = 1; entries.length < length; ) {
    const [, , , total, bytes] = (await ask(`G 02 00 J ${entries.length}`)).split(' ');
    length = Number(total);
    entries.push(...Buffer.from(bytes, 'hex'));
  }
  return entries.reverse();
}

const LOOKS_ERASED = FULL.findIndex((_, index) => hasOneZeroBit(image()[valueAt(index) + 1]));

test.each([
  ['an entry', FULL, [[valueAt(200), 0x10]], [200]],
  [
    'entries far apart',
    FULL,
    [
      [valueAt(3), 1],
      [valueAt(400) + 1, 0xf0],
    ],
    [3, 400],
  ],
  [
    'a check, which then looks erased',
    FULL,
    [[valueAt(LOOKS_ERASED) + 1, image()[valueAt(LOOKS_ERASED) + 1] ^ 0xff]],
    [LOOKS_ERASED],
  ],
  ['the gap', FULL, [[valueAt(slots - 1) + 1, 0x40]], []],
  ['the unused part', game(1), [50, 90, 130].map((index) => [valueAt(index) + 1, 4]), []],
])('damage to %s leaves every other entry in its place', async (_, log, flips, lost) => {
  const eeprom = image(log);
  for (const [address, bits] of flips) eeprom[address] ^= bits;
  expect(await read(eeprom)).toEqual(
    log.map((entry, index) => (lost.includes(index) ? LOG_ENTRY.lost : entry)),
  );
});

test('alone, the board goes on from the last move that it can read, and wipes nothing', async () => {
  const eeprom = image([...game(1), ...game(2)]);
  eeprom[valueAt(2 * game(1).length - 2)] ^= 2;
  const board = boardAlone({ eeprom });
  await board.tap('south', 6);
  board.wait(300);
  const games = decodeGames(logIn(board.sim.eeprom.bytes));
  expect(
    [games[0], games.at(-1)].map(({ opening, moments }) => [opening.key, moments.at(-1).moves]),
  ).toEqual([
    [1, [3, 1, 2]],
    [2, [3, 6]],
  ]);
});

test('a full log with a gap of one slot is read whole, and has a gap of two after its next entry', async () => {
  const log = [1, ...FULL];
  const eeprom = image(log);
  expect(await read(eeprom)).toEqual(log);
  const board = boardAlone({ eeprom });
  await board.tap('south', 5);
  expect(await read(board.sim.eeprom.bytes)).toEqual([...log.slice(2), 5]);
});
