import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Failure } from '../../../host/base/errors.ts';
import { phrase } from '../../../host/base/phrase.ts';
import { formatRules, RULE_SETS } from '../../../host/engine/index.ts';
import { GameShelf } from '../../../host/features/games/game-shelf.ts';
import { importFiles } from '../../../host/features/games/page/import-files.ts';
import { unpackArchive } from '../../../host/features/games/page/unpack.ts';
import { packArchive } from '../../../host/features/games/site/archive.ts';
import { homeFolderAt } from '../../../host/node/files/home.ts';
import { MemoryFolder } from '../../../host/store/memory-folder.ts';
import { RuleSets } from '../../../host/store/rule-sets.ts';
import { SavedGames } from '../../../host/store/saved-games.ts';
import { settingsTemplate } from '../../../host/store/settings.ts';
import { english } from '../../../host/words/english.ts';
import { tempFolder } from '../../support/cli/cli.ts';
import { idAt, zipOfGames } from '../../support/store/records.ts';

const record = (id, moves) =>
  `version: 1\ngame: ${id}\nrules: kalah\nseeds: 4\nsowing: single\ncapture: facing\nextra move: yes\nleftovers: owner\npie: no\nmajority: no\nsouth name: Zoë\nsouth player: 1\nsouth kind: human\nsouth wins: 0\nnorth name: Al\nnorth player: 2\nnorth kind: human\nnorth wins: 0\nfirst: south\nchoosing: no\nposition: 4,4,4,4,4,4/4,4,4,4,4,4 0-0 south\n${moves}`;
const zipOf = (files, options = {}) =>
  new Blob([
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      options,
    ),
  ]);

/** `overhear` is told of each request before it is answered. */
async function pick(home, files, { overhear, ...importing } = {}) {
  const shelf = new GameShelf(new SavedGames(home), {}, () => async () => {});
  const sets = new RuleSets(home);
  const answers = {
    'games.import': ({ files }) => shelf.import(files),
    'ruleSets.list': () => sets.list(),
    'ruleSets.keep': ({ rules }) => sets.keep(rules),
    'ladder.import': () => {},
  };
  return importFiles(files, {
    host: {
      async ask(type, fields) {
        overhear?.(fields);
        return answers[type](fields);
      },
    },
    mostBytes: 99_000,
    signal: new AbortController().signal,
    async turn() {},
    progress() {},
    ...importing,
  });
}

async function importInto(home, zip, importing) {
  const [{ said, remarks }] = await pick(home, [new File([zip], 'backup')], importing);
  return {
    said: english(said),
    remarks: Object.fromEntries(remarks.map(({ name, why }) => [name, english(why)])),
  };
}

const OGN = readFileSync(new URL('../../data/short-game.ogn', import.meta.url), 'utf8');

test.each([
  ['a record', 'a.ogn', record('a', 'move: 3\n'), 'The game has been added. It stops after move 1'],
  ['an .ogn', 'a.txt', OGN, 'The game has been added.'],
  ['an .ogn of moves alone', 'a.txt', '1. B d 2. C c', 'The game has been added.'],
  ['a rule file', 'Quick.txt', 'Seeds = 3', 'The rules “Quick” have been added.'],
  ['built-in rules', 'a', formatRules(RULE_SETS.oware), 'You have these rules already.'],
  ['a mistake in rules', 'a', 'seeds: 3\ncaptrue: none', 'Did you mean "capture"?'],
  ['who was beaten', 'a', '{"version":1,"players":[{"name":"Al","beaten":[]}]}', 'beaten here too'],
  ['settings', 'a.txt', `${settingsTemplate()}seeds: 3`, 'Yours stay as they are.'],
  ['typed settings', 'a.txt', 'seeds: 3\npace: 200', 'Yours stay as they are.'],
  ["a class's results", 'a.csv', 'Time;Table\n10:30;1', 'for a spreadsheet'],
  ['an empty file', 'a.txt', '', 'not a game or a set of rules'],
  ['a photograph', 'a.jpg', new Uint8Array([255, 216, 255, 224]), 'not a game or a set of rules'],
  ['an old encoding', 'a', Buffer.from(record('a', 'move: 3\n'), 'latin1'), 'not in UTF-8'],
  ['a document', 'a.docx', zipOf({ '[Content_Types].xml': '' }), 'Save it as plain text.'],
  ['a flat zip', 'a', zipOf({ 'a.ogn': OGN }), '1 game has been added.'],
  ['a large file', 'a', ' '.repeat(1_000_001), 'over 1 MB'],
  ['a long record', 'a', record('a', `move: 3\n${'# note\n'.repeat(15_000)}`), 'over 99 KB'],
])('%s is told by what it holds, and stops no other file', async (_, name, contents, said) => {
  const files = [new File([contents], name), new File([record('b', 'move: 1\n')], 'b')];
  const [first, second] = await pick(new MemoryFolder(() => new Date()), files);
  expect([english(first.said), second.game]).toEqual([expect.stringContaining(said), 'b']);
});

test('an export has every file as it is, whatever its date, and no keys', () => {
  const open = {
    'games/a.txt': record('a', 'move: 3\r\n'),
    'games/identity.txt': '',
    'settings.txt': 'pace: 200\n',
  };
  const secret = { 'board-identity.json': '{}', 'damaged/1-simulator-identity.json': '{' };
  const zip = packArchive(
    Object.entries({ ...open, ...secret }).map(([name, text]) => ({ name, text, writtenAt: 0 })),
  );
  expect(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(
    Object.entries(open),
  );
});

test('an import adds what is sound, replaces nothing, and says what it passed over', async () => {
  const home = new MemoryFolder(() => new Date());
  home.replace('games/a.txt', record('a', 'move: 1\n'));
  new RuleSets(home).keep({ ...RULE_SETS.kalah, name: 'Ours' });
  const before = new Map(home.files);
  const zip = zipOf({
    'top/': '',
    'top/games/a.txt': record('a', 'move: 2\n'),
    'top\\games\\b.txt': record('b', 'move: 3\nmov'),
    'top/games/bad.txt': record('bad', 'move: 9\n'),
    'top/games/huge.txt': ' '.repeat(1_000_001),
    'top/rule-sets/ours.txt': formatRules({ ...RULE_SETS.relay, name: 'Ours' }),
    'top/settings.txt': 'pace: 200\n',
    '__MACOSX/top/games/._a.txt': '\0',
    'top/cache/reviews/1.json': '{}',
    'top/current/simulator.txt': '',
    'top/invention.txt': '',
    'top/simulator-eeprom-2.txt': '',
    'top/board-identity.json': '{}',
  });
  expect(await importInto(home, zip)).toEqual({
    said: '2 games have been added. 1 set of rules has been added.',
    remarks: {
      'top/games/a.txt': expect.stringContaining('Both are kept.'),
      'top\\games\\b.txt': expect.stringContaining('"mov"'),
      'top/games/bad.txt': expect.stringMatching(/line 22/i),
      'top/games/huge.txt': expect.stringContaining('over 1 MB'),
      'top/rule-sets/ours.txt': expect.stringContaining('“Ours 2”'),
      'top/settings.txt': expect.stringContaining('Yours stay'),
    },
  });
  for (const [name, file] of before) expect(home.files.get(name)).toBe(file);
  expect(home.files.get('games/a-2.txt').text).toBe(record('a', 'move: 2\n'));
  expect(await importInto(home, zip)).toMatchObject({
    said: 'It has no new games. 3 were here already.',
  });
});

test('a backup adds no game that is here, whichever of the two has gone further', async () => {
  const home = new MemoryFolder(() => new Date());
  const [short, long] = ['move: 1\n', 'move: 1\nmove: 2\n'];
  home.replace('games/a.txt', record('a', long));
  home.replace('games/b.txt', record('b', short));
  const zip = zipOf({
    'games/a.txt': record('a', short),
    'games/b.txt': `\uFEFF${record('b', long).replaceAll('\n', '\r\n')}`,
  });
  expect(await importInto(home, zip)).toEqual({
    said: '1 game has gained later moves. 1 was here already.',
    remarks: {},
  });
  expect([...home.files.values()].map(({ text }) => text).sort()).toEqual([
    record('a', long),
    record('b', long),
  ]);
});

const HOMES = [
  ['in memory', () => new MemoryFolder(() => new Date())],
  ['on a disk', () => homeFolderAt(tempFolder())],
];
const filesOf = (count) => Array.from({ length: count }, (_, hour) => `${idAt(hour)}.txt`);

test('games go to the host a hundred at a time, and each batch is counted on the screen', async () => {
  const [sizes, counts] = [[], new Set()];
  const { said } = await importInto(new MemoryFolder(() => new Date()), zipOfGames(250), {
    overhear: ({ files }) => sizes.push(files.length),
    progress: (done, all) => counts.add(`${done}/${all}`),
  });
  expect([said, sizes]).toEqual(['250 games have been added.', [100, 100, 50]]);
  expect([...counts]).toEqual(['0/1', '0/250', '100/250', '200/250']);
});

test('files that are picked together share requests, and none outgrows a message', async () => {
  const long = `move: 3\n${'# note\n'.repeat(5000)}`;
  const files = [...'abcde'].map((id) => new File([record(id, long)], id));
  const sizes = [];
  const reports = await pick(new MemoryFolder(() => new Date()), files, {
    overhear: ({ files }) => sizes.push(files.length),
  });
  expect([sizes, reports.map(({ name, game }) => name + game).join()]).toEqual([
    [2, 2, 1],
    'aa,bb,cc,dd,ee',
  ]);
});

test('on a disk, new games are saved together, and only other versions one by one', async () => {
  const home = homeFolderAt(tempFolder());
  home.replace('exhibitions.txt', 'version: 1\ngame: b\ngame: z\n');
  const written = [];
  const { replace } = home;
  home.replace = (name, text) => written.push(name) && replace(name, text);
  const zip = zipOf({
    '1.txt': record('a', 'move: 1\n'),
    '2.txt': record('a', 'move: 1\n'),
    '3.txt': record('a', 'move: 2\n'),
    '4.txt': record('b', 'move: 1\n'),
    '5.txt': record('c', 'move: 1\n'),
    '6.txt': record('c', 'move: 1\nmove: 2\n'),
  });
  expect((await importInto(home, zip)).said).toBe(
    '4 games have been added. 1 game has gained later moves. 1 was here already.',
  );
  expect(written).toEqual(['exhibitions.txt', 'games/a-2.txt', 'games/c.txt']);
  expect(readdirSync(home.pathOf('games'))).toEqual(['a-2.txt', 'a.txt', 'b.txt', 'c.txt']);
  expect(String(home.read('exhibitions.txt'))).toBe('version: 1\ngame: z\n');
});

test.each(HOMES)('%s, two imports at once of one zip add each game once', async (_, makeHome) => {
  const [home, zip] = [makeHome(), zipOfGames(120)];
  const reports = await Promise.all([importInto(home, zip), importInto(home, zip)]);
  const added = reports.map(({ said }) => Number(/(\d+) games? ha/.exec(said)?.[1] ?? 0));
  expect([added[0] + added[1], home.list('games').sort()]).toEqual([120, filesOf(120)]);
});

test.each(HOMES)('%s, an import that was stopped is finished by the next', async (_, makeHome) => {
  const [home, zip, stop] = [makeHome(), zipOfGames(120), new AbortController()];
  await pick(home, [new File([zip], 'zip')], { signal: stop.signal, overhear: () => stop.abort() });
  expect((await importInto(home, zip)).said).toBe(
    '20 games have been added. 100 were here already.',
  );
  expect(home.list('games').sort()).toEqual(filesOf(120));
});

test('a full disk is named once, and the next import adds what is missing', async () => {
  const [home, zip] = [new MemoryFolder(() => new Date()), zipOfGames(30)];
  home.replace = (...file) => {
    if (home.files.size === 10) throw new Failure(phrase('disk-full'));
    MemoryFolder.prototype.replace.apply(home, file);
  };
  expect(await importInto(home, zip)).toEqual({
    said: expect.stringMatching(
      /^10 games have been added\..* disk is full\. 20 games are not saved/,
    ),
    remarks: {},
  });
  delete home.replace;
  expect((await importInto(home, zip)).said).toBe(
    '20 games have been added. 10 were here already.',
  );
  expect(home.list('games').sort()).toEqual(filesOf(30));
});

test('games that a full browser has only in memory do not count as added, and no more are sent', async () => {
  const home = new MemoryFolder(() => new Date());
  const noRoom = () => (home.files.size > 150 ? phrase('storage-full') : undefined);
  const { said } = await importInto(home, zipOfGames(320), { noRoom });
  expect(said).toMatch(/^100 games have been added\..* storage is full\. 220 games are not saved/);
  expect(home.files.size).toBe(200);
});

test('what is no zip, or half of one, is refused', async () => {
  const zip = zipOf({ 'games/a.txt': record('a', 'move: 3\n') });
  for (const bad of [new Blob([]), new Blob(['hello']), zip.slice(0, zip.size - 30)])
    await expect(unpackArchive(bad)).rejects.toFailWith('zip is damaged');
});

test('a zip is refused by its size, packed or unpacked', async () => {
  await expect(unpackArchive({ size: 200_000_001 })).rejects.toFailWith('over 200 MB');
  const files = Array.from({ length: 51 }, (_, index) => [`games/${index}.txt`, 'x']);
  const bytes = Buffer.from(await zipOf(Object.fromEntries(files), { level: 0 }).arrayBuffer());
  // Each entry of the directory declares its unpacked size 24 bytes in.
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1))
    bytes.writeUInt32LE(1_000_000, at + 24);
  await expect(unpackArchive(new Blob([bytes]))).rejects.toFailWith('unpacks to over 50 MB');
});
