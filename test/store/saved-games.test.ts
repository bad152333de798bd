import { expect, test } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { importRecord } from '../../host/features/games/game-import.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { HomeJournal } from '../../host/resume/journal.ts';
import { EXHIBITIONS_KEPT, gameFileOf, SavedGames } from '../../host/store/saved-games.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, recast, TWO_HUMANS } from '../../host/table/opening.ts';
import { tempFolder } from '../support/cli/cli.ts';
import { memoryFolder, textsIn } from '../support/store/memory-folder.ts';
import { fillWithGames, idAt, recordText } from '../support/store/records.ts';

const COMPUTERS = {
  south: recast(TWO_HUMANS.south, 'casual'),
  north: recast(TWO_HUMANS.north, 'strong'),
};
const ONE_MOVE_LEFT = { seeds: [0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0], toMove: 'south' };
const FUTURE = '20990101-000000-abcd';

/** Starts a host whose clock says `hour`, and makes the first move of a new game. */
async function playAt(home, hour, setup = {}, kind = 'board') {
  const chance = { random: () => 0, date: () => new Date(Date.UTC(2024, 0, 1, hour)) };
  const journal = new HomeJournal({
    home,
    kind,
    clock: new ManualClock(),
    say: expect.unreachable,
  });
  const state = openGame(
    { rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south', ...setup },
    chance,
  );
  journal.begin(state);
  const table = new LocalTable(state, chance, journal);
  const via = setup.seats === COMPUTERS ? 'computer' : 'app';
  expect(await table.send({ type: 'move', pit: 6 }, { via })).toEqual({ ok: true });
  return table;
}

const exhibit = (home, hour, kind) =>
  playAt(home, hour, { seats: COMPUTERS, position: ONE_MOVE_LEFT }, kind);

test('the last game is the one last moved in, whatever the clock and imported games say', async () => {
  const home = memoryFolder();
  const games = new SavedGames(home);
  const first = await playAt(home, 5);
  const second = await playAt(home, 4, {}, 'simulator');
  importRecord(games, recordText({ id: FUTURE }));
  expect(games.lastId()).toBe(idAt(4));
  await first.send({ type: 'move', pit: 1 }, { via: 'app' });
  await second.send({ type: 'new' }, { via: 'app' });
  expect(games.lastId()).toBe(idAt(5));
  games.delete(idAt(5));
  expect(games.lastId()).toBe(idAt(4));
});

test('with no list of what was played, the bookmarks tell, and else a date that can be true', () => {
  const home = homeFolderAt(tempFolder());
  const games = new SavedGames(home);
  importRecord(games, recordText({ id: FUTURE }));
  expect(games.lastId()).toBe(FUTURE);
  fillWithGames(home.pathOf(''), 3);
  home.replace('last-played.txt', 'game: ../junk');
  expect(games.lastId()).toBe(idAt(2));
  home.replace('current/board.txt', `version: 1\ngame: ${idAt(1)}\n`);
  expect(games.lastId()).toBe(idAt(1));
});

test("a newer Sowlight's list is not overwritten", async () => {
  const home = memoryFolder({ 'last-played.txt': 'version: 2\n' });
  await playAt(home, 0);
  expect(textsIn(home)['last-played.txt']).toBe('version: 2\n');
});

test('an exhibition keeps its newest games, and every game that somebody may want', async () => {
  const home = memoryFolder();
  const games = new SavedGames(home);
  await playAt(home, 0, {
    position: ONE_MOVE_LEFT,
    seats: { ...COMPUTERS, south: TWO_HUMANS.south },
  });
  await playAt(home, 1, { seats: COMPUTERS });
  importRecord(games, recordText({ id: idAt(2), ...COMPUTERS, start: ONE_MOVE_LEFT, moves: [6] }));
  await exhibit(home, 3);
  home.append(gameFileOf(idAt(3)), home.stat(gameFileOf(idAt(3))).size, '# What a game!\n');
  await exhibit(home, 4);
  importRecord(games, games.text(idAt(4)));
  await exhibit(home, 5, 'simulator');
  // One that was saved as version 1 goes like any other.
  await exhibit(home, 6);
  home.replace(gameFileOf(idAt(6)), games.text(idAt(6)).replace('version: 2', 'version: 1'));
  // The clock runs backwards, and each game is a restart.
  for (let count = 0; count < EXHIBITIONS_KEPT + 10; count++) await exhibit(home, 500 - count);
  const newest = Array.from({ length: EXHIBITIONS_KEPT }, (_, age) => 490 - age);
  expect([...games.ids()]).toEqual([...newest, 5, 4, 3, 2, 1, 0].map(idAt));
});
