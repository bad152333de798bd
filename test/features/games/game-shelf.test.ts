import { expect, onTestFinished, test } from 'vitest';
import { GameFinder } from '../../../host/features/games/game-finder.ts';
import { pacingBy } from '../../../host/features/games/pacing.ts';
import { gameFileOf, SavedGames } from '../../../host/store/saved-games.ts';
import { english } from '../../../host/words/english.ts';
import { pageAt } from '../../support/app/page.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder } from '../../support/store/memory-folder.ts';
import { idAt, recordText, resignedText } from '../../support/store/records.ts';

function homeWith(count, gameAt = () => ({})) {
  const home = memoryFolder();
  for (let hour = 0; hour < count; hour++)
    home.replace(gameFileOf(idAt(hour)), recordText({ id: idAt(hour), ...gameAt(hour) }));
  return home;
}

async function shelfAt(home) {
  const session = await testSession({}, testPlatform({ home }));
  onTestFinished(session.close);
  const pages = session.openPages();
  const [page, other] = [await pageAt(pages), await pageAt(pages)];
  const list = async (query) => (await page.ask({ type: 'games.list', limit: 24, ...query })).value;
  return { ...session, page, other, list };
}

test('every game can be reached, and a damaged one is listed in its place with the cause', async () => {
  const home = homeWith(250);
  home.replace(gameFileOf(idAt(248)), 'junk');
  home.replace(gameFileOf(idAt(247)), recordText().replace('version: 2', 'version: 9'));
  const { list } = await shelfAt(home);
  const all = [];
  for (let more = true; more; ) {
    const page = await list({ skip: all.length });
    all.push(...page.games);
    more = page.more;
  }
  expect(all.map(({ id }) => id)).toEqual(Array.from({ length: 250 }, (_, at) => idAt(249 - at)));
  expect(all.slice(1, 3)).toMatchObject([{ damaged: true }, { damaged: false }]);
  expect(english(all[1].problem)).toContain('no game record');
});

test('a game is listed with its players, its score and how it ended, and the list goes on after any game', async () => {
  const home = homeWith(3, () => ({ north: { name: 'Master', kind: 'master' } }));
  home.replace(gameFileOf(idAt(1)), resignedText({ id: idAt(1) }, 'north'));
  const { games } = await (await shelfAt(home)).list({ after: idAt(2) });
  expect(games).toMatchObject([
    {
      winner: 'north',
      ending: 'resignation',
      players: { south: { seeds: 1 }, north: { seeds: 0 } },
    },
    { winner: null, players: { north: { kind: 'master' } } },
  ]);
});

test.each([[[]], [[3, 1]]])(
  'a game agreed drawn after the moves %j is listed, and played on',
  async (moves) => {
    const home = memoryFolder({ [gameFileOf(idAt(0))]: resignedText({ moves }, 'draw') });
    const { page, table, list } = await shelfAt(home);
    expect((await list()).games).toMatchObject([{ ending: 'agreement' }]);
    const { id, revision } = table.state;
    await page.ask({ type: 'games.playOn', game: idAt(0), moves, seen: { id, revision } });
    expect(table.state.id).not.toBe(id);
    expect([table.state.game.plies.length, table.state.game.position.verdict]).toEqual([
      moves.length,
      undefined,
    ]);
  },
);

test('an unfinished game goes on from its tile as itself, and is not listed twice', async () => {
  const { page, table, list } = await shelfAt(homeWith(1));
  const { id, revision } = table.state;
  await page.ask({ type: 'games.playOn', game: idAt(0), seen: { id, revision } });
  expect((await list()).games).toMatchObject([{ id: idAt(0), current: true }]);
});

test('a long list gives the thread back as it goes, and reads a file only once', async () => {
  const home = homeWith(40);
  const read = home.read.bind(home);
  let [reads, pauses] = [0, 0];
  home.read = (name) => ++reads && read(name);
  const clock = { now: () => reads, after: (_, action) => ++pauses && action() };
  const finder = new GameFinder(
    new SavedGames(home),
    pacingBy(clock, () => false),
  );
  const query = { skip: 0, limit: 40 };
  await finder.find(query);
  await finder.find(query);
  expect([reads, pauses]).toEqual([40, 4]);
});

test('a long job rests longer while a pit is down, and more often until the move is sown', async () => {
  let time = 0;
  const rests = new Map();
  const clock = { now: () => time, after: (ms, action) => rests.set(time, ms) && action() };
  const giveWay = pacingBy(clock, () => time >= 16 && time <= 18)();
  for (; time < 3040; time++) await giveWay();
  const told = [...rests].map(([at, ms]) => `${at}:${ms}`);
  expect(told.slice(0, 6).join(' ')).toBe('8:0 16:50 17:50 18:50 19:0 20:0');
  expect(told.slice(-4).join(' ')).toBe('3017:0 3018:0 3026:0 3034:0');
});

test('two screens may delete the same game, and both hear of it', async () => {
  const { page, other, list } = await shelfAt(homeWith(2));
  const replies = await Promise.all(
    [page, page, other].map((each) => each.ask({ type: 'games.delete', game: idAt(1) })),
  );
  expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(other.changed).toContain('games.list');
  expect((await list()).games.map(({ id }) => id)).toEqual([idAt(0)]);
});

test("neither the game in play nor another table's can be deleted", async () => {
  const home = homeWith(1);
  home.replace('current/simulator.txt', `version: 1\ngame: ${idAt(0)}\n`);
  const { page, table, list } = await shelfAt(home);
  await table.send({ type: 'move', pit: 1 }, { via: 'app' });
  for (const game of [table.state.id, idAt(0)])
    expect(english((await page.ask({ type: 'games.delete', game })).reason)).toContain(
      'still on a board',
    );
  expect((await list()).games).toMatchObject([{ current: true }, { current: true }]);
});

test('a file that will not go is not reported as deleted', async () => {
  const { page } = await shelfAt(Object.assign(homeWith(1), { discard() {} }));
  const { reason } = await page.ask({ type: 'games.delete', game: idAt(0) });
  expect(english(reason)).toContain('Cannot delete');
});
