import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { RULE_SETS } from '../../host/engine/index.ts';
import { importRecord } from '../../host/features/games/game-import.ts';
import { homeFolderAt } from '../../host/node/files/home.ts';
import { ManualClock } from '../../host/node/manual-clock.ts';
import { HomeJournal } from '../../host/resume/journal.ts';
import { gameFileOf, SavedGames } from '../../host/store/saved-games.ts';
import { RETRY_MS } from '../../host/store/saver.ts';
import { LocalTable } from '../../host/table/local-table.ts';
import { openGame, TWO_HUMANS } from '../../host/table/opening.ts';
import { english } from '../../host/words/english.ts';
import { tempFolder } from '../support/cli/cli.ts';
import { filesIn, gamesIn, recordText } from '../support/store/records.ts';

const disk = { full: false };
const { writeFileSync } = fs;
// Like a real full disk, it takes the start of a write.
vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text, ...rest) => {
  if (!disk.full || text === '') return writeFileSync(file, text, ...rest);
  writeFileSync(file, text.slice(0, 3));
  throw Object.assign(new Error('full'), { code: 'ENOSPC' });
});
vi.spyOn(fs, 'readdirSync');
vi.spyOn(fs, 'fdatasyncSync');
syncBuiltinESMExports();
afterAll(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});
afterEach(() => {
  disk.full = false;
  vi.clearAllMocks();
});

const CHANCE = { random: Math.random, date: () => new Date() };

function host(home = tempFolder(), kind = 'simulator') {
  const said = [];
  const clock = new ManualClock();
  const journal = new HomeJournal({
    home: homeFolderAt(home),
    kind,
    clock,
    say: (message) => said.push(english(message)),
  });
  const state =
    journal.previous ??
    openGame({ rules: RULE_SETS.kalah, seats: TWO_HUMANS, first: 'south' }, CHANCE);
  if (!journal.previous) journal.begin(state);
  const table = new LocalTable(state, CHANCE, journal);
  const games = new SavedGames(homeFolderAt(home));
  const send = (command) => table.send(command, { via: 'terminal' });
  return {
    home,
    said,
    clock,
    journal,
    table,
    games,
    send,
    path: join(home, gameFileOf(state.id)),
    async play(...pits) {
      for (const pit of pits) expect(await send({ type: 'move', pit })).toEqual({ ok: true });
    },
    restart() {
      journal.close();
      return host(home, kind);
    },
  };
}

test('a move is on the disk before anyone is told of it', async () => {
  const { table, games, play } = host();
  const seen = [];
  table.updates.subscribe(({ state }) =>
    seen.push([games.read(state.id).state.revision, fs.fdatasyncSync.mock.calls.length]),
  );
  await play(3, 6);
  expect(seen).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test('a restart finds the same state, and never lists the games folder', async () => {
  const first = host();
  await first.play(3, 6);
  await first.send({ type: 'undo' });
  expect(first.restart().table.state).toEqual(first.table.state);
  expect(fs.readdirSync.mock.calls.flat()).not.toContain(first.games.folder);
  expect(host(first.home, 'board').journal.previous).toBeUndefined();
});

test.each([
  ['a torn end', (text) => `${text}move: sw`],
  ['NULs', (text) => `${text}\0\0\0\0\0\0\0\0`],
  ['no final newline', (text) => text.trimEnd()],
  ['pasted line breaks', (text) => text.replaceAll('\n', '\u2028')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a record with %s is resumed, and later moves are saved in it', async (_, spoil) => {
  const first = host();
  await first.play(3, 6);
  fs.writeFileSync(first.path, spoil(fs.readFileSync(first.path, 'utf8')));
  const second = first.restart();
  await second.play(2, 1);
  expect(second.restart().table.state).toMatchObject({ id: first.table.state.id, revision: 4 });
  expect(filesIn(first.games)).toHaveLength(1);
});

test('a record with a name in another encoding stays as it is, and the cure is named', async () => {
  const first = host();
  await first.play(3, 6);
  const text = fs.readFileSync(first.path, 'utf8');
  const bytes = Buffer.from(text.replace('Player 1', 'Zoë'), 'latin1');
  fs.writeFileSync(first.path, bytes);
  expect(first.restart().said).toEqual([expect.stringContaining('not in UTF-8')]);
  expect(fs.readFileSync(first.path)).toEqual(bytes);
});

test('a damaged record is set aside whole, and reported once', async () => {
  const first = host();
  await first.play(3, 6);
  const damaged = fs.readFileSync(first.path, 'utf8').replace('move: 3', 'move: x');
  fs.writeFileSync(first.path, damaged);
  const second = first.restart();
  const aside = join(first.home, 'damaged', `${first.table.state.id}.txt`);
  expect(second.said).toEqual([expect.stringContaining('Line 24'), expect.stringContaining(aside)]);
  expect(fs.readFileSync(aside, 'utf8')).toBe(damaged);
  expect(second.restart().said).toEqual([]);
});

test("a newer version's record is left where it is", async () => {
  const first = host();
  fs.writeFileSync(first.path, 'version: 3\nsomething new');
  const second = first.restart();
  await second.play(1);
  expect(second.said).toEqual([expect.stringContaining('Update Sowlight')]);
  expect(fs.readFileSync(first.path, 'utf8')).toBe('version: 3\nsomething new');
});

test('a full disk gives one warning, and every game is saved whole once it recovers', async () => {
  const { play, send, said, clock, games, table, restart } = host();
  await play(3);
  const { id } = table.state;
  disk.full = true;
  await play(6, 2);
  await send({ type: 'new' });
  await play(1);
  await clock.advance(RETRY_MS);
  expect(said).toEqual([expect.stringContaining('the disk is full')]);
  disk.full = false;
  await clock.advance(RETRY_MS);
  expect(said.slice(1)).toEqual([expect.stringContaining('Saving works again')]);
  expect(games.read(id).state.revision).toBe(3);
  expect(fs.readdirSync(games.folder)).toHaveLength(2);
  expect(restart().table.state).toEqual(table.state);
});

test('a home that cannot be made gives one warning, and play goes on', async () => {
  const blocker = join(tempFolder(), 'file');
  fs.writeFileSync(blocker, '');
  const { play, said, table, restart } = host(join(blocker, 'home'));
  await play(3, 6);
  expect(said).toEqual([expect.stringContaining('cannot save')]);
  fs.rmSync(blocker);
  expect(restart().table.state).toEqual(table.state);
});

test('a second host plays a game of its own, and resumes that', async () => {
  const first = host();
  await first.play(3);
  const second = host(first.home);
  await second.play(1, 1);
  await first.play(6);
  expect(second.said).toEqual([expect.stringContaining('separate game')]);
  expect(second.restart().table.state).toEqual(second.table.state);
  expect(first.restart().table.state).toEqual(first.table.state);
});

test('a claim from before a reboot does not count, though its process id is in use again', () => {
  const first = host();
  fs.writeFileSync(join(first.home, 'hosts', `simulator.${process.pid}.12345.0`), '');
  expect(first.restart().table.state.id).toBe(first.table.state.id);
});

test('a file that another program changes during play is not overwritten', async () => {
  const first = host();
  await first.play(3);
  fs.appendFileSync(first.path, 'move: 1\n');
  await first.play(6);
  expect(fs.readFileSync(first.path, 'utf8')).toMatch(/move: 3\nmove: 1\n$/);
  expect(first.restart().table.state).toEqual(first.table.state);
});

test.each([
  ['of the same size', (text) => text.replace('move: 6', 'move: 5')],
  ['that cuts off a move', (text) => text.replace('move: 6\n', '')],
  ['of a name', (text) => text.replace('Player 1', 'Player 3')],
])(
  'an edit %s is kept, and the game goes on in a copy that is named from then on',
  async (_, edit) => {
    const first = host();
    await first.play(3, 6);
    const edited = edit(fs.readFileSync(first.path, 'utf8'));
    fs.writeFileSync(first.path, edited);
    await first.play(2);
    const copy = `${first.table.state.id}-2`;
    expect(first.said).toEqual([expect.stringContaining(copy)]);
    expect(fs.readFileSync(first.path, 'utf8')).toBe(edited);
    const second = first.restart();
    expect(second.table.state).toEqual(first.table.state);
    await second.send({ type: 'new' });
    expect([second.table.state.setAside, second.games.lastId()]).toEqual([copy, copy]);
  },
);

test('an edit while the disk is full is told of once the copy is saved', async () => {
  const { play, path, said, clock, table } = host();
  await play(3);
  fs.appendFileSync(path, '# mine\n');
  disk.full = true;
  await play(6);
  disk.full = false;
  await clock.advance(RETRY_MS);
  expect(said[1]).toContain(`${table.state.id}-2.`);
});

test('closing fails if moves are unsaved, and only then', async () => {
  disk.full = true;
  const [idle, busy] = [host(), host()];
  await busy.play(3);
  idle.journal.close();
  expect(() => busy.journal.close()).toFailWith('Some moves are lost');
});

test('games in which nothing was played leave no file behind', async () => {
  const { send, games } = host().restart();
  await send({ type: 'new' });
  await send({ type: 'new' });
  expect([fs.readdirSync(games.folder).length, filesIn(games)]).toEqual([1, []]);
});

test('imported games are kept once each, and listed newest first', () => {
  const games = new SavedGames(homeFolderAt(tempFolder()));
  const sample = fs.readFileSync('test/data/version-1/game.txt', 'utf8');
  const dated = (year) => sample.replace(/^game: .*/m, `game: ${year}0101-120000-abcd`);
  const ids = [dated(2021), dated(2023), dated(2022), dated(2021), `${dated(2021)}move: 1\n`].map(
    (text) => importRecord(games, text).game,
  );
  expect(ids.slice(3)).toEqual([ids[0], ids[0]]);
  expect(
    filesIn(games)
      .slice(0, 2)
      .map(({ id }) => id),
  ).toEqual([ids[1], ids[2]]);
  expect(() => games.read(`../games/${ids[0]}`)).toFailWith('no saved game');
});

test('a second copy goes by the name of its file, and a damaged file is not listed as a game', () => {
  const home = homeFolderAt(tempFolder());
  const games = new SavedGames(home);
  const [id, copy] = [1, 2].map((pit) => importRecord(games, recordText({ moves: [pit] })).game);
  home.replace(gameFileOf('broken'), 'junk');
  expect(
    gamesIn(games)
      .map((state) => state.id)
      .sort(),
  ).toEqual([id, copy]);
  expect([games.read(copy).state.id, games.record(copy).state.id]).toEqual([copy, id]);
  expect(filesIn(games).filter((file) => file.problem)).toMatchObject([{ id: 'broken' }]);
});
