import { expect, test } from 'vitest';
import { seededRandom } from '../../../host/base/random.ts';
import { EEPROM_LIMITS, EEPROM_VERSION, LOG_ENTRY } from '../../../host/board/eeprom.ts';
import { crc16, hex } from '../../../host/board/serial/framing.ts';
import { decodeGames, encodeGame } from '../../../host/eeprom/game-log.ts';
import { encodeRules } from '../../../host/eeprom/stored-rules.ts';
import { BLANK_SETUP, decodeSetup, encodeSetup } from '../../../host/eeprom/stored-setup.ts';
import { actionOf, legalPits, newGame, play, RULE_SETS } from '../../../host/engine/index.ts';
import { opened } from '../../firmware/monitor.ts';
import { boardAlone } from '../../support/firmware/alone.ts';
import { eepromWith, gameIn, logIn } from '../../support/firmware/eeprom.ts';

const spelt = (bytes) => bytes.map((byte) => hex(byte, 2)).join('');
const logged = (moves, rules = RULE_SETS.kalah, key = 7) =>
  encodeGame(
    { key, first: 'south', kinds: { south: 'human', north: 'human' }, rules: encodeRules(rules) },
    { revision: moves.length, moves },
  );
/** Fills the ring, so that every slot that is written held something. */
const OLD_GAMES = Array.from({ length: 40 }, (_, key) => logged([1], RULE_SETS.kalah, key)).flat();
const afterOldGames = (entries) => [...OLD_GAMES, ...entries].slice(1 - EEPROM_LIMITS.slots);
/** A game at the length at which its next change has it written afresh. */
const LONG = [
  ...logged([3, 1]),
  ...Array(125)
    .fill([2, LOG_ENTRY.undo + 1])
    .flat(),
].slice(0, -10);

/** What the EEPROM holds just before each write that `act` causes, with that write's address and value. */
async function writesOf(sim, act) {
  const writes = [];
  let before = sim.eeprom.bytes.slice();
  const stop = sim.eeprom.writes.subscribe((address) => {
    writes.push({ before, address, value: sim.eeprom.bytes[address] });
    before = sim.eeprom.bytes.slice();
  });
  await act();
  stop();
  return writes;
}

test.each([
  ['a move', logged([3, 1])],
  ['a move that has the game written afresh', LONG],
])(
  'whatever a power cut makes of any byte of %s, the game is the old one or the new',
  async (_, log) => {
    const board = boardAlone({ eeprom: eepromWith({ log: afterOldGames(log), from: 3 }) });
    const writes = await writesOf(board.sim, async () => {
      await board.tap('north', 4);
      board.wait(300);
    });
    const outcomes = new Set();
    for (const { before, address, value } of writes) {
      const values =
        log === LONG ? [0, 0xff, value, value ^ 1, before[address]] : Array(256).keys();
      for (const torn of values) outcomes.add(gameIn(before.with(address, torn)).moves.join());
    }
    expect([...outcomes]).toEqual(['3,1', '3,1,4']);
    expect(decodeGames(logIn(board.sim.eeprom.bytes)).at(-1).entries).toBeLessThan(20);
  },
);

test('the board goes on after a cut at any write of a game, and after another while it tidies up', async () => {
  const eeprom = eepromWith({ log: afterOldGames(LONG) });
  const probe = boardAlone({ eeprom });
  const writes = await writesOf(probe.sim, async () => {
    await probe.tap('north', 4);
    probe.wait(300);
  });
  expect(writes.length).toBeGreaterThan(30);
  for (const { before, address } of writes.filter(
    (_, index) => index % 8 === 1 || index === writes.length - 1,
  )) {
    const board = boardAlone({ eeprom: before.with(address, 0x5a), waking: true });
    board.sim.charge();
    board.wait(30);
    board.sim.unplug();
    board.wake();
    await board.tap('north', 5);
    board.wait(300);
    expect(board.game().moves).toEqual([3, 1, 5]);
  }
});

/** Where each copy of a part begins. */
const COPIES = { S: [0, 39], R: [78, 124] };

/** For each copy: whether it is erased, has the version, and passes its checksum. */
function copiesIn(image, part) {
  const [first, second] = COPIES[part];
  return COPIES[part]
    .map((start) => image.subarray(start, start + second - first))
    .map((copy) => [
      copy.every((byte) => byte === 0xff),
      copy[0] === EEPROM_VERSION,
      crc16(String.fromCharCode(EEPROM_VERSION, ...copy.subarray(1))) === 0,
    ])
    .join();
}

const SETUPS = [20, 40, 60].map((brightness) =>
  encodeSetup({
    ...BLANK_SETUP,
    wiring: { ...BLANK_SETUP.wiring, brightness },
    pace: 5 * brightness,
  }),
);
const HOUSE_RULES = [3, 5, 6].map((seeds) => [
  1,
  ...encodeRules({ ...RULE_SETS.kalah, seeds }),
  ...Array(28).fill(0),
]);

test.each([
  ['a first setup', 'S', [undefined, ...SETUPS.slice(1)]],
  ['a changed setup', 'S', SETUPS],
  ['the first house rules', 'R', [undefined, ...HOUSE_RULES.slice(1)]],
])(
  'a power cut at any byte of %s leaves the old contents or the new, twice over',
  async (_, part, [old, first, second]) => {
    const { sim, clock, heard, ask } = await opened();
    const answerOf = (bytes) => (bytes ? `G 02 0 ${bytes.length} ${spelt(bytes)}` : 'G 02 1 0');
    const startWith = async (image) => {
      sim.eeprom.bytes.set(image);
      heard.length = 0;
      sim.reset();
      await clock.until(() => heard.length > 0);
      await ask('O 01 7 L 1 70 350');
    };
    /** Tries every cut of one store, and gives the writes and what the board then says, in order. */
    const cutsOf = async (image, bytes) => {
      await startWith(image);
      const writes = await writesOf(sim, async () => {
        await ask(`W 03 00 ${part} ${spelt(bytes)}`);
        expect(await ask(`G 04 00 ${part}`)).toBe('G 04 3 0');
        await clock.run(420);
      });
      const outcomes = new Set();
      for (const { before, address } of writes) {
        // One value for each way in which the copies can then be read.
        const torn = Array.from({ length: 256 }, (_, value) => before.with(address, value));
        for (const each of new Map(torn.map((image) => [copiesIn(image, part), image])).values()) {
          await startWith(each);
          outcomes.add(await ask(`G 02 00 ${part}`));
        }
      }
      return { writes, outcomes };
    };

    const { writes, outcomes } = await cutsOf(
      old ? eepromWith({ setup: decodeSetup({ state: 'sound', bytes: old }) }) : eepromWith(),
      first,
    );
    expect(outcomes).toEqual(new Set([old, first].map(answerOf)));
    // The last write of the first copy: that copy is whole but for its version.
    const { before, address } = writes.find(
      ({ value, address }) => value === 1 && COPIES[part].includes(address),
    );
    const again = await cutsOf(before.with(address, 0x5a), second);
    expect(again.outcomes).toEqual(new Set([old, second].map(answerOf)));
  },
);

test('a setup that is stored again is not written again', async () => {
  const { sim, clock, ask } = await opened(undefined, { eeprom: eepromWith({ setup: {} }) });
  await ask(`W 03 00 S ${spelt(encodeSetup(BLANK_SETUP))}`);
  await clock.run(20);
  expect(await ask('G 04 00 S')).toMatch(/^G 04 0 /);
  expect(Math.max(...sim.eeprom.wear)).toBe(0);
});

test.each([
  ['zeros', () => 0],
  [
    'noise',
    (
      (random) => () =>
        256 * random()
    )(seededRandom(5)),
  ],
])('an EEPROM of %s is called damaged, and the board plays by its defaults', async (_, byte) => {
  const eeprom = Uint8Array.from({ length: 1024 }, byte);
  const { ask, sim } = await opened(undefined, { eeprom });
  for (const part of ['S', 'R', 'J 0']) expect(await ask(`G 02 00 ${part}`)).toBe('G 02 2 0');
  expect(sim.eeprom.bytes).toEqual(eeprom);

  const board = boardAlone({ eeprom });
  await board.tap('south', 2);
  board.wait(2200);
  expect(board.game()).toMatchObject({ rules: RULE_SETS.kalah, moves: [2] });
});

test('a log whose game breaks the rules gives way to the usual one', async () => {
  const board = boardAlone({ eeprom: eepromWith({ log: logged([3, 3]) }) });
  await board.tap('north', 3);
  board.wait(200);
  expect(board.game()).toMatchObject({ opening: { first: 'north' }, moves: [3] });
});

test.each([
  `W 02 00 S ${spelt(encodeSetup({ ...BLANK_SETUP, pace: 0 }))}`,
  `W 02 00 S ${spelt(encodeSetup(BLANK_SETUP).with(-1, 0))}`,
  `W 02 00 S ${spelt(encodeSetup(BLANK_SETUP).slice(1))}`,
  `W 02 00 R 04${'00'.repeat(42)}`,
  'W 02 00 X 00',
  'J 02 00 00 081',
  'G 02 00 J 9999',
  'G 02 00',
])('"%s" is refused, and writes nothing', async (line) => {
  const { sim, clock, ask } = await opened();
  expect(await ask(line)).toBe('R 02');
  await clock.run(20);
  expect(Math.max(...sim.eeprom.wear)).toBe(0);
});

test('entries that are sent twice count once, and a game that its host never finished is taken off', async () => {
  const { sim, clock, ask } = await opened(undefined, { eeprom: eepromWith({ log: logged([3]) }) });
  expect(await ask('J 02 00 00 01')).toBe('J 02 01 1');
  expect(await ask('J 03 00 00 0102')).toBe('J 03 02 1');
  expect(await ask('J 04 00 05 06')).toMatch(/^J 04 02 /);
  await ask(`J 05 00 02 ${spelt(logged([6]).slice(0, 5))}`);
  await clock.run(100);
  await ask('O 06 8 L 1 70 350');
  await clock.run(50);
  expect(logIn(sim.eeprom.bytes)).toEqual([...logged([3]), 1, 2]);
});

test('a game with no room for another move goes on from where it stands', async () => {
  const rules = {
    ...RULE_SETS.kalah,
    capture: 'never',
    seeds: { south: Array(6).fill(21), north: Array(6).fill(21) },
  };
  let game = newGame(rules);
  const thinnest = ({ position }) =>
    legalPits(position, rules)
      .map((pit) => play(game, pit))
      .find((next) => next.plies.at(-1).steps.length < 4) ??
    play(game, legalPits(position, rules)[0]);
  while (game.plies.length < EEPROM_LIMITS.plies) game = thinnest(game);
  const board = boardAlone({
    eeprom: eepromWith({ log: logged(game.plies.map(actionOf), rules) }),
  });
  const [pit] = legalPits(game.position, game.rules);
  await board.tap(game.position.toMove, pit);
  board.wait(600);
  expect(board.game()).toMatchObject({
    start: game.position,
    position: play(game, pit).position,
    moves: [pit],
  });
});

test('writes go evenly round the ring, twice a turn at most, which lasts 50,000 games of 400 entries', async () => {
  const { sim, clock, ask } = await opened();
  const entries = 2 * EEPROM_LIMITS.slots;
  for (let sent = 0; sent < entries; sent += 8) {
    expect(
      await ask(`J 02 00 ${hex(sent % 256, 2)} ${spelt(Array(8).fill(1 + (sent % 5)))}`),
    ).toContain(`02 ${hex((sent + 8) % 256, 2)}`);
    clock.advance(105);
  }
  const entriesInALife = (100_000 / Math.max(...sim.eeprom.wear)) * entries;
  expect(entriesInALife / 50_000).toBeGreaterThan(400);
});
