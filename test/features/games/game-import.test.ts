import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../../host/base/random.ts';
import { actionOf, legalPits, RULE_SETS } from '../../../host/engine/index.ts';
import { importRecord } from '../../../host/features/games/game-import.ts';
import { gameFileOf, SavedGames } from '../../../host/store/saved-games.ts';
import { applyChange } from '../../../host/table/changes.ts';
import { formatOgn } from '../../../host/table/ogn/write.ts';
import { formatChange, parseRecord } from '../../../host/table/record.ts';
import { runs } from '../../fuzz/mutations.ts';
import { pageAt } from '../../support/app/page.ts';
import { longOwareMoves } from '../../support/engine/long-games.ts';
import { testPlatform, testSession } from '../../support/session.ts';
import { memoryFolder, textsIn } from '../../support/store/memory-folder.ts';
import { gamesIn, idAt, recordText } from '../../support/store/records.ts';

const ID = idAt(0);
/** An Oware record. A number is a move, `u` a take-back, and anything else a line as it is. */
const record = (steps, options) =>
  recordText({ rules: RULE_SETS.oware, moves: [], ...options }) +
  steps
    .map((step) => (step === 'u' ? 'undo: 1 move' : step > 0 ? `move: ${step}` : step))
    .map((line) => `${line}\n`)
    .join('');
const ogn = (steps, options) => formatOgn(parseRecord(record(steps, options)).state);
const untagged = (text) => text.replace(/\[GameId.*\n/, '');

async function hostWith(kept) {
  const home = memoryFolder(kept && { [gameFileOf(ID)]: kept });
  const session = await testSession({}, testPlatform({ home }));
  onTestFinished(session.close);
  const page = await pageAt(session.openPages());
  const ask = async (request) => (await page.ask(request)).value;
  const games = new SavedGames(home);
  return {
    ...session,
    home,
    games,
    ask,
    send: async (text) =>
      (await ask({ type: 'games.import', files: [{ text, ogn: text[0] === '[' }] }))[0].outcome,
    move: (pit) => session.table.send({ type: 'move', pit }, { via: 'app' }),
    lines: () =>
      gamesIn(games)
        .map(({ game }) => game.plies.map(actionOf).join(''))
        .sort(),
  };
}

test.each([
  ['an older backup', [1, 2, 3], record([1, 2]), 'known', ['123']],
  ['a later backup', [1, 2], record([1, 2, 3]), 'longer', ['123']],
  ['Windows line endings', [1, 2], record([1, 2]).replaceAll('\n', '\r\n'), 'known', ['12']],
  ['a backup from before a take-back', [1, 2, 'u', 3], record([1, 2]), 'known', ['13']],
  ['a backup from after a take-back', [1, 2], record([1, 2, 'u', 3]), 'longer', ['13']],
  ['the same moves, reached another way', [1, 2, 'u', 3], record([1, 3, 4]), 'longer', ['134']],
  ['a fork', [1, 2], record([1, 3, 4]), 'fork', ['12', '134']],
  ['a fork after a take-back', [1, 2, 3], record([1, 2, 'u', 4]), 'fork', ['123', '14']],
  ['other rules', [1], record([1], { rules: RULE_SETS.kalah }), 'fork', ['1', '1']],
  ['its own .ogn', [1, 2, 'u', 3], ogn([1, 3]), 'known', ['13']],
  ['its .ogn from before a take-back', [1, 4, 'u', 2, 'u', 3], ogn([1, 2]), 'known', ['13']],
  ['its .ogn under an old name', [1], ogn([1], { south: { name: 'Al' } }), 'known', ['1']],
  ['a later .ogn', [1, 2, 'u', 3], ogn([1, 3, 4]), 'longer', ['134']],
  ['a forked .ogn', [1, 2], ogn([1, 3]), 'fork', ['12', '13']],
  ['an older .ogn with no id', [1, 2], untagged(ogn([1])), 'known', ['12']],
  ['a later .ogn with no id', [1], untagged(ogn([1, 2])), 'longer', ['12']],
  ['the same from before a take-back', [1, 2, 'u', 3], untagged(ogn([1, 2])), 'known', ['13']],
  [
    "other people's .ogn",
    [1],
    untagged(ogn([1, 2], { north: { name: 'Al' } })),
    'new',
    ['1', '12'],
  ],
  ["another day's .ogn", [1], ogn([1, 2]).replace('2024.01', '2024.02'), 'new', ['1', '12']],
])('%s is merged, and a second import changes nothing', async (_, kept, file, outcome, lines) => {
  const host = await hostWith(record(kept));
  expect([await host.send(file), host.lines()]).toEqual([outcome, lines]);
  const before = textsIn(host.home);
  expect([await host.send(file), textsIn(host.home)]).toEqual(['known', before]);
});

test('a batch of .ogn files with no id or date merges its versions, and reads no game for every file', async () => {
  const host = await hostWith();
  const pits = [1, 2, 3, 4, 5, 6];
  const openings = pits.flatMap((first) => pits.map((second) => [first, second]));
  const files = [...openings, [1, 1, 2], [1]].map((moves) => ({
    text: untagged(ogn(moves)).replace(/\[Date.*\n/, ''),
    ogn: true,
  }));
  const reads = vi.spyOn(host.home, 'read');
  const replies = await host.ask({ type: 'games.import', files });
  expect(replies.map(({ outcome }) => outcome)).toEqual([
    ...openings.map(() => 'new'),
    'longer',
    'known',
  ]);
  expect(reads.mock.calls.length).toBeLessThan(4 * files.length);
});

test('a game that is too long for a table to send whole is opened with all its moves', async () => {
  const moves = longOwareMoves(5100, seededRandom(1));
  const { ask } = await hostWith(record(moves));
  expect((await ask({ type: 'games.open', game: ID })).moves).toEqual(moves);
});

test('a fork goes on in its own copy, even once the first has been deleted', async () => {
  const host = await hostWith(record([1, 2]));
  await host.send(record([1, 3]));
  host.games.delete(ID);
  expect([await host.send(record([1, 3, 4])), host.lines()]).toEqual(['longer', ['134']]);
});

test('the comments and the names of both versions are kept, each once and in its place', async () => {
  const [south, north] = [{ name: 'Zoë' }, { name: 'Al' }];
  const host = await hostWith(record([1, '# Mine', 2], { south }));
  const file = record(['# At the club', 1, 'move: 2 # Bold', 3, '# Zoë'], { north });
  await host.send(file);
  await host.send(file);
  expect(host.games.text(ID)).toBe(
    record(['# At the club', 1, '# Mine', 2, '# Bold', 3, '# Zoë'], { south, north }),
  );
});

test('a damaged file of the same name is left as it is', async () => {
  const host = await hostWith('junk');
  expect([await host.send(record([1])), await host.send(record([1]))]).toEqual(['new', 'known']);
  expect(host.games.text(ID)).toBe('junk');
});

test('backups from any moments of a game, in any order, leave the last of them', () => {
  const choices = fc.array(fc.nat(8), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(choices, fc.array(fc.nat(), { minLength: 1 }), (choices, picks) => {
      const backups = [record([1])];
      let { state } = parseRecord(backups[0]);
      for (const choice of choices) {
        const { position, rules, plies } = state.game;
        const pits = legalPits(position, rules);
        const change =
          pits.length === 0 || (choice > 5 && plies.length > 0)
            ? { type: 'undo', plies: 1 }
            : { type: 'play', action: pits[choice % pits.length] };
        state = applyChange(state, change).state;
        backups.push(backups.at(-1) + formatChange(change));
      }
      const home = memoryFolder();
      const moments = picks.map((pick) => pick % backups.length);
      for (const at of moments) importRecord(new SavedGames(home), backups[at]);
      expect(textsIn(home)).toEqual({ [gameFileOf(ID)]: backups[Math.max(...moments)] });
    }),
    runs(25),
  );
});

test('the game in play takes the later moves of a backup, and goes on in its own file', async () => {
  const { table, games, send, move, lines, said } = await hostWith();
  await move(1);
  const backup = games.text(table.state.id);
  expect(await send(`${backup}move: 1\n`)).toBe('longer');
  await move(6);
  expect([await send(backup), await send(`${backup}# Mine\n`)]).toEqual(['known', 'in-play']);
  await move(6);
  expect([lines(), table.state.game.plies.length, said]).toEqual([['1166'], 4, []]);
});

test('a file makes no move at a table in a class', async () => {
  const { table, games, send, move, lines } = await hostWith();
  table.setInClass({ title: 'Ours', hints: true, takeBacks: true });
  await move(1);
  expect([await send(`${games.text(table.state.id)}move: 1\n`), lines()]).toEqual([
    'in-play',
    ['1'],
  ]);
});

test('the game in play is listed and exported whole while the disk is full', async () => {
  const { table, home, ask, move } = await hostWith();
  await move(1);
  const { append, replace } = home;
  home.append = home.replace = () => expect.unreachable('The disk is full.');
  await move(1);
  await move(6);
  const { record } = await ask({ type: 'games.open', game: table.state.id });
  const { games } = await ask({ type: 'games.list', limit: 1 });
  Object.assign(home, { append, replace });
  expect([
    parseRecord(record).state.game,
    games[0].players.south.seeds + games[0].players.north.seeds,
  ]).toEqual([table.state.game, 1]);
});
