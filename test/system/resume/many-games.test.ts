// Hand-overs of more than one game, and what is said when something is missing.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Failure } from '../../../host/base/errors.ts';
import { phrase } from '../../../host/base/phrase.ts';
import { EEPROM_LIMITS } from '../../../host/board/eeprom.ts';
import { FolderKeeper, STORAGE_MS } from '../../../host/browser/folder-keeper.ts';
import { decodeLog } from '../../../host/eeprom/board-log.ts';
import { decodeGames, encodeGame } from '../../../host/eeprom/game-log.ts';
import { actionOf, SIDES } from '../../../host/engine/index.ts';
import { EepromFile } from '../../../host/features/simulator/eeprom-file.ts';
import { SavedGames } from '../../../host/store/saved-games.ts';
import { RETRY_MS } from '../../../host/store/saver.ts';
import { winsOf } from '../../../host/table/opening.ts';
import { seatsOf } from '../../../host/table/table.ts';
import { travellingBoard } from '../../support/board/travelling-board.ts';
import { eepromWith, logIn } from '../../support/firmware/eeprom.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder, textsIn } from '../../support/store/memory-folder.ts';
import { gamesIn } from '../../support/store/records.ts';

const HOSTS_GAME = '19700101-000000-2xrq';

/** A home folder, and the EEPROM of the board that has played alone since. */
function sample(name) {
  const folder = `test/data/boards/${name}`;
  const names = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.txt'));
  const texts = Object.fromEntries(
    names.map((file) => [file.replaceAll('\\', '/'), readFileSync(`${folder}/${file}`, 'utf8')]),
  );
  const home = memoryFolder({ ...texts, 'current/board.txt': texts['current/simulator.txt'] });
  return { home, eeprom: new EepromFile(home, expect.unreachable).read(1024).image };
}

const movesIn = (log) => decodeGames(log).map(({ moments }) => moments.at(-1).moves);
const MATCH_LOG = logIn(sample('match-4-games').eeprom);
const MATCH = movesIn(MATCH_LOG);
const scoreOf = ({ table: { state } }) => SIDES.map((side) => winsOf(state, seatsOf(state)[side]));
const savedIn = (home) =>
  gamesIn(new SavedGames(home))
    .map(({ game }) => game.plies.map(actionOf))
    .sort();
const claims = (said) => said.filter((line) => /(saved|kept) as/.test(line));

async function meet(name, spoil = () => {}) {
  const { home, eeprom } = sample(name);
  const spoilt = spoil(eeprom, home);
  const board = travellingBoard({ eeprom, resetOnOpen: false });
  return { board, spoilt, host: await board.host({ home, game: {} }) };
}

/** Gives the means to make room again. */
function fill(home) {
  const spies = ['replace', 'append'].map((method) =>
    vi.spyOn(home, method).mockImplementation(() => {
      throw new Failure(phrase('disk-full'));
    }),
  );
  return () => spies.map((spy) => spy.mockRestore());
}

test('every game of a match on the charger is saved, at the score at which it began', async () => {
  const { host } = await meet('match-4-games');
  expect(MATCH).toHaveLength(4);
  expect([host.saved(), scoreOf(host)]).toEqual([MATCH, [2, 2]]);
  const starts = gamesIn(new SavedGames(host.home))
    .map(({ id }) => new SavedGames(host.home).file(id).record.state.startSeats)
    .map(({ south, north }) => `${south.wins}-${north.wins}`);
  expect(starts).toEqual(['2-1', '1-1', '1-0', '0-0']);
  expect(host.said.join()).not.toMatch(/missing|overwritten|lost/);
});

test('a host that dies at any write of that take-over has the same games and score at its next start', async () => {
  const leftBehind = [];
  await meet('match-4-games', (_, home) => {
    const replace = home.replace.bind(home);
    vi.spyOn(home, 'replace').mockImplementation((name, ...rest) => {
      if (name.startsWith('games/')) leftBehind.push(textsIn(home));
      replace(name, ...rest);
    });
  });
  expect(leftBehind.length).toBeGreaterThan(2);
  for (const texts of leftBehind) {
    const board = travellingBoard({ eeprom: eepromWith({ log: MATCH_LOG }), resetOnOpen: false });
    const host = await board.host({ home: memoryFolder(texts), game: {} });
    expect([savedIn(host.home), scoreOf(host)]).toEqual([MATCH.toSorted(), [2, 2]]);
  }
});

test('with a full disk nothing is called saved or marked as taken, until there is room', async () => {
  const { board, host, spoilt: makeRoom } = await meet('match-4-games', (_, home) => fill(home));
  await host.table.send({ type: 'new' }, { via: 'app' });
  await host.play(2);
  await board.clock.until(() => board.game().moves.length === 1);
  board.sim.unplug();
  await host.plug();
  expect(claims(host.said)).toEqual([]);
  expect(host.said.filter((line) => line.includes('They stay on the board'))).toHaveLength(1);

  const eeprom = board.sim.eeprom.bytes.slice();
  const other = await travellingBoard({ eeprom, resetOnOpen: false }).host({ game: {} });
  expect(other.saved()).toEqual([...MATCH, [2]]);

  makeRoom();
  await board.clock.run(RETRY_MS);
  expect([savedIn(host.home), claims(host.said).length]).toEqual([[...MATCH, [2]].sort(), 1]);
  await board.clock.until(() => board.game().opening.byHost);
  expect(board.game().moves).toEqual([2]);
});

test('a browser marks no game as taken until its storage has it', async () => {
  const board = travellingBoard({ eeprom: eepromWith({ log: MATCH_LOG }), resetOnOpen: false });
  let full = true;
  const save = async () => !full || Promise.reject(new Error('No room'));
  const keeper = await FolderKeeper.open(
    { load: async () => [], save },
    board.clock,
    () => new Date(0),
  );
  const host = await board.host({ home: keeper.folder, storage: keeper, game: {} });
  expect([claims(host.said), logIn(board.sim.eeprom.bytes)]).toEqual([[], MATCH_LOG]);
  full = false;
  await board.clock.until(() => board.game().opening.byHost, 2 * STORAGE_MS.retry);
  expect(claims(host.said)).toEqual([expect.stringMatching(/saved as \S+, \S+, \S+$/)]);
});

test("the simulator's next start waits for games that the last could not save, and only for those", async () => {
  const { home } = sample('match-4-games');
  async function run(seed) {
    const platform = testPlatform({ home, seed });
    const session = await testSession({ board: { kind: 'simulator', attached: true } }, platform);
    session.start();
    await platform.clock.until(() => session.board.connection.state === 'connected');
    let closed = false;
    session
      .close()
      .catch(() => {})
      .then(() => (closed = true));
    await platform.clock.until(() => closed);
    return session.caughtUp !== undefined;
  }
  const replace = home.replace.bind(home);
  const failing = vi.spyOn(home, 'replace').mockImplementation((name, text) => {
    if (name.startsWith('games/')) throw new Failure(phrase('disk-full'));
    replace(name, text);
  });
  onTestFinished(() => failing.mockRestore());
  const waited = [await run(1)];
  failing.mockRestore();
  waited.push(await run(2));
  const { image } = new EepromFile(home, expect.unreachable).read(1024);
  waited.push(await run(3));
  expect([waited, savedIn(home)]).toEqual([[true, true, false], MATCH.toSorted()]);
  expect(decodeLog({ bytes: logIn(image) }).mark).toBe(MATCH_LOG.length);
});

test('games that the log has overwritten are missed aloud, once, and the rest are saved', async () => {
  const fitted = movesIn(logIn(sample('ten-games-alone').eeprom));
  const { board, host } = await meet('ten-games-alone');
  expect(fitted).toHaveLength(6);
  expect(host.saved()).toEqual([[1], ...fitted]);
  const said = host.said.join('\n');
  expect(said).toMatch(/oldest ones are gone.*no longer has game \S+2xrq.*score counts only/);
  expect(said).not.toContain('unfinished');
  board.sim.unplug();
  await host.plug();
  expect(host.said.join('\n')).toBe(said);
});

test.each([
  [
    'a move',
    20,
    0,
    [MATCH[0].slice(0, 8), ...MATCH.slice(1)],
    `${HOSTS_GAME} is saved as far as move 8`,
  ],
  ['the check of a move', 20, 1, [MATCH[0].slice(0, 8), ...MATCH.slice(1)], 'as far as move 8'],
  ['the beginning of a game', 65, 0, MATCH.toSpliced(1, 1), 'whole games may be missing'],
  ['the opening of a game', 67, 0, MATCH.toSpliced(1, 1), 'whole games may be missing'],
  [
    'the present game',
    MATCH_LOG.length - 3,
    0,
    MATCH.with(3, MATCH[3].slice(0, -3)),
    'later moves',
  ],
])('a flipped bit in %s costs no other game, and is told', async (_, slot, byte, games, news) => {
  const { board, host } = await meet('match-4-games', (eeprom) => {
    eeprom[176 + 2 * slot + byte] ^= 1;
  });
  expect(host.saved()).toEqual(games);
  expect(host.said.join()).toMatch(/log of games is damaged.*score counts only/);
  expect(host.said.join()).toContain(news);
  expect(host.said.join()).not.toContain('unfinished');
  const told = host.said.length;
  await board.clock.until(() => board.game().opening.byHost);
  board.sim.unplug();
  await host.plug();
  expect([host.saved(), host.said.length]).toEqual([games, told]);
});

test('a host gets the end of its game though another took the board over first, and no game of that one', async () => {
  const { home, eeprom } = sample('match-4-games');
  const board = travellingBoard({ eeprom, resetOnOpen: false });
  await (await board.host({ game: {} })).close();
  const host = await board.host({ home, game: {} });
  expect(host.saved()).toEqual([MATCH[0], MATCH[3]]);
  expect(host.said.join()).toContain(`${HOSTS_GAME} went on with another computer`);
  expect(host.said.join()).not.toContain('unfinished');
});

test('a host is told if that end is no longer on the board', async () => {
  const { home, eeprom } = sample('ten-games-alone');
  const board = travellingBoard({ eeprom, resetOnOpen: false });
  await (await board.host({ game: {} })).close();
  const host = await board.host({ home, game: {} });
  expect(host.said.join()).toMatch(/no longer has game \S+2xrq.*into another computer/);
  expect(host.said.join()).not.toMatch(/unfinished|overwritten/);
});

test('a game that was deleted does not come back from the board', async () => {
  const { board, host } = await meet('match-4-games');
  await board.clock.until(() => board.game().opening.byHost);
  host.home.discard(`games/${HOSTS_GAME}.txt`);
  board.sim.unplug();
  await host.plug();
  expect(host.saved()).toEqual(MATCH.slice(1));
});

test('both ways of a game in a match keep its score', async () => {
  const { board, host } = await meet('match-4-games');
  await host.table.send({ type: 'new' }, { via: 'app' });
  const side = host.table.state.game.position.toMove;
  await board.clock.until(() => board.game().moves.length === 0);
  await host.play();
  await board.toCharger();
  await host.play(1);
  await board.tap(side, 2);
  await host.plug();
  expect([host.moves(), scoreOf(host)]).toEqual([[2], [2, 2]]);
});

test("empty new games take each other's place on the board, and leave a host's mark", async () => {
  const [{ opening }] = decodeGames(MATCH_LOG);
  const mark = encodeGame({ ...opening, key: 5 }, { revision: 0, moves: [] });
  const full = [...MATCH_LOG, ...MATCH_LOG, ...mark].slice(1 - EEPROM_LIMITS.slots);
  const board = travellingBoard({ eeprom: eepromWith({ log: full }) });
  await board.toCharger();
  for (let count = 0; count < 4; count++) await board.gesture('new');
  const games = decodeGames(logIn(board.sim.eeprom.bytes));
  expect(games.slice(-3).map(({ moments }) => moments.at(-1).moves)).toEqual([MATCH[3], [], []]);
  expect(games.at(-2).opening).toMatchObject({ key: 5, byHost: true });
  await board.gesture('undo');
  await board.clock.run(500);
  expect(board.game().moves).toEqual(MATCH[3]);
});
