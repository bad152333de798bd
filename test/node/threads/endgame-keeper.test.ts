import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
// The keeper starts a thread, which needs the built files.
import { EndgameKeeper } from '../../../dist/host/node/threads/endgame-keeper.js';
import { buildEndgames } from '../../../host/opponent/solver/endgames.ts';

const SEEDS = 6;
const FILE = `endgames-kalah-${SEEDS}.bin`;
const right = Buffer.from(buildEndgames('kalah', SEEDS).shares);

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sowlight-endgames-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function keep(options = {}) {
  const tables = [];
  const shares = [];
  const keeper = new EndgameKeeper({
    folder,
    seeds: SEEDS,
    tables: (table) => tables.push(table),
    progress: (share) => shares.push(share),
    ...options,
  });
  return { keeper, tables, shares };
}

async function fetchTable(options) {
  const { keeper, tables, shares } = keep(options);
  await keeper.want('kalah');
  expect(tables.at(-1).seeds).toBe(SEEDS);
  expect(right.equals(tables.at(-1).shares)).toBe(true);
  return { sizes: tables.map(({ seeds }) => seeds), shares, built: shares.length > 0 };
}

test('a table is built with progress and smaller ones on the way, and next time is loaded', async () => {
  const { sizes, shares } = await fetchTable();
  expect(sizes).toEqual([1, 2, 3, 4, 5, 6]);
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(await fetchTable()).toEqual({ sizes: [SEEDS], shares: [], built: false });
});

test.each([
  ['a changed byte', (bytes) => bytes.fill(99, bytes.length - 9, bytes.length - 8)],
  ['a body of junk', (bytes) => bytes.fill(7, bytes.indexOf('\n') + 1)],
  ['its end cut off', (bytes) => bytes.subarray(0, 500)],
  ['another version', (bytes) => bytes.fill('0', bytes.indexOf('1'), bytes.indexOf('1') + 1)],
])('a cache with %s is built and saved again', async (_, damage) => {
  await fetchTable();
  const whole = readFileSync(join(folder, FILE));
  writeFileSync(join(folder, FILE), damage(Buffer.from(whole)));
  expect((await fetchTable()).built).toBe(true);
  expect(whole.equals(readFileSync(join(folder, FILE)))).toBe(true);
});

test('a build goes on from the smaller table that an earlier one left, and replaces it', async () => {
  await keep({ seeds: SEEDS - 2 }).keeper.want('kalah');
  expect((await fetchTable()).sizes).toEqual([SEEDS - 2, SEEDS - 1, SEEDS]);
  expect(readdirSync(folder)).toEqual([FILE]);
});

test('a folder that cannot be written still gives the table', async () => {
  writeFileSync(join(folder, 'file'), '');
  expect((await fetchTable({ folder: join(folder, 'file', 'cache') })).built).toBe(true);
});

test('two keepers building at once leave one whole file, and no draft of a dead process', async () => {
  writeFileSync(join(folder, `.${FILE}.${process.pid}.12345.0.tmp`), '');
  await Promise.all([fetchTable(), fetchTable()]);
  expect(readdirSync(folder)).toEqual([FILE]);
  expect((await fetchTable()).built).toBe(false);
});

test('asking again delivers nothing, and going back to a variant delivers the same memory', async () => {
  const { keeper, tables } = keep();
  await keeper.want('kalah');
  const [table] = tables.splice(0).slice(-1);
  await keeper.want('kalah');
  expect(tables).toEqual([]);
  await keeper.want('empty-capture');
  expect(tables.at(-1)).toMatchObject({ variant: 'empty-capture', seeds: SEEDS });
  await keeper.want('kalah');
  expect(tables.at(-1).shares).toBe(table.shares);
});

test('stopping ends a build and the wait for it, and saves nothing', async () => {
  const { keeper, tables } = keep({ seeds: 18, progress: () => keeper.stop() });
  await Promise.all([keeper.want('kalah'), keeper.want('empty-capture')]);
  expect([tables, readdirSync(folder)]).toEqual([[], []]);
});
