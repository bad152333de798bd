import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { draftOf, removeDeadDrafts } from '../../../host/node/files/drafts.ts';
import { homeFolderAt } from '../../../host/node/files/home.ts';
import { tempFolder } from '../../support/cli/cli.ts';

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

function refuseRenames(code, times) {
  const rename = vi.spyOn(fs, 'renameSync');
  for (let count = 0; count < times; count++)
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  syncBuiltinESMExports();
  return vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
}

test.each(['EPERM', 'EACCES', 'EBUSY'])(
  'a rename that fails with %s while the file is held is tried again',
  (code) => {
    const home = homeFolderAt(tempFolder());
    refuseRenames(code, 3);
    home.replace('a.txt', 'new');
    refuseRenames(code, 3);
    home.move('a.txt', 'b.txt');
    expect([home.list(''), String(home.read('b.txt'))]).toEqual([['b.txt'], 'new']);
  },
);

test('a file that stays held is given up before the board would notice, and is left as it was', () => {
  const home = homeFolderAt(tempFolder());
  home.replace('a.txt', 'old');
  const wait = refuseRenames('EBUSY', 50);
  expect(() => home.replace('a.txt', 'new')).toFailWith('holding the file');
  expect(wait.mock.calls.reduce((sum, call) => sum + call[3], 0)).toBeLessThan(1500);
  expect([home.list(''), String(home.read('a.txt'))]).toEqual([['a.txt'], 'old']);
});

const textsOf = (names) => new Map([...names].map((name) => [`${name}.txt`, name]));

test('files that are added together are all synced before any has its name, and then their folder is, once', async () => {
  const home = homeFolderAt(tempFolder());
  home.replace('games/b.txt', 'old');
  const calls = [];
  for (const name of ['fsync', 'renameSync', 'fsyncSync']) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => calls.push(name) && real(...args));
  }
  syncBuiltinESMExports();
  expect(await home.addAll('games', textsOf('abc'))).toEqual(['a.txt', 'c.txt']);
  expect(calls.join(' ')).toBe('fsync fsync fsync renameSync renameSync fsyncSync');
  expect(home.list('games').map((name) => String(home.read(`games/${name}`)))).toEqual([
    'a',
    'old',
    'c',
  ]);
});

test.each([
  ['writeFileSync', []],
  ['fsync', []],
  ['renameSync', ['a.txt']],
])('a disk that fills up at the second %s leaves only the whole files %j', async (name, made) => {
  const home = homeFolderAt(tempFolder());
  const real = fs[name];
  vi.spyOn(fs, name)
    .mockImplementationOnce(real)
    .mockImplementationOnce(() => {
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
  syncBuiltinESMExports();
  expect([await home.addAll('games', textsOf('abcd')), home.list('games')]).toEqual([made, made]);
});

test("drafts of dead processes are removed, and never a live one's, however old", async () => {
  const folder = tempFolder();
  const { pid } = spawnSync(process.execPath, ['--version']);
  const own = basename(draftOf('table.bin'));
  const kept = [own, `.notes.${pid}.tmp`, 'game.txt'];
  const dead = [
    own.replace(`.${process.pid}.`, `.${pid}.`),
    `.rebooted.txt.${process.pid}.12345.0.tmp`,
  ];
  for (const name of [...kept, ...dead]) {
    fs.writeFileSync(join(folder, name), '');
    fs.utimesSync(join(folder, name), 0, 0);
  }
  await removeDeadDrafts(join(folder, 'missing'), folder);
  expect(fs.readdirSync(folder).sort()).toEqual(kept.sort());
});
