// A zip of games, imported on the Games page of both editions, and exported from the browser edition.
//
// The games are random ones of Kalah, Oware and relay, some unfinished. The .ogn files have no
// date, id or names, so each might be a version of any other. Chromium has a phone's screen,
// no graphics card, and a new profile on the disk, so both editions really write. An import runs from
// the picking of the zip to its report, and an export from the tap to the download. A search runs
// from the typing to the oldest game's tile, and so has the 250 ms for which the page awaits more keys.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { seededRandom } from '../../host/base/random.ts';
import { formatOgn } from '../../host/table/ogn/write.ts';
import { parseRecord } from '../../host/table/record.ts';
import { launchChromium } from '../support/app/browser.ts';
import { mixedGame, recordText, zipOfGames } from '../support/store/records.ts';
import { report } from './report.ts';

const DIST = new URL('../../dist/', import.meta.url);
const SITE = new URL('site/index.html', DIST).href;
const [SOME, MANY] = [2000, 10_000];

export async function run() {
  const [some, many] = [SOME, MANY].map((count) => {
    const random = seededRandom(1);
    return zipOfGames(count, (hour) => mixedGame(random, hour));
  });
  const importSome = async (edition, page) => {
    const { progress, whole } = await timeImport(page, some, '2,000 games have been added.');
    report(`${edition}: importing 2,000 games`, whole, 's', { atMost: 10 });
    report(`${edition}: until it counts them`, progress, 's', { atMost: 1 });
    const again = await timeImport(page, some, '2,000 were here already.');
    report(`${edition}: importing them again`, again.whole, 's', { atMost: 10 });
  };
  const bare = zipOfBareOgn(SOME);
  const importBare = async (edition, page) => {
    const { whole } = await timeImport(page, bare, '2,000 games have been added.');
    report(`${edition}: importing 2,000 .ogn files`, whole, 's', { atMost: 10 });
  };
  for (const work of [importSome, importBare])
    await withNodeHost((url) => withPage(url, (page) => work('Node', page)));
  await withPage(SITE, (page) => importBare('browser', page));
  await withPage(SITE, async (page) => {
    await importSome('browser', page);
    report('browser: exporting 2,000 games', await timeExport(page, SOME), 's', { atMost: 1 });
    const { progress, whole } = await timeImport(page, many, '8,000 games have been added.');
    report('browser: importing 10,000 games, 8,000 of them new', whole, 's');
    report('browser: until it counts them', progress, 's', { atMost: 1 });
    await page.reload();
    await page.locator('.saved-game').first().waitFor();
    report('browser: exporting 10,000 games', await timeExport(page, MANY), 's', { atMost: 3 });
    const seconds = stopwatch();
    await page.getByLabel('Search the games').fill('Zoë');
    await shown(page, 'Zoë vs');
    report('browser: first search, for the oldest of 10,000', seconds(), 's', { atMost: 3 });
  });
}

function zipOfBareOgn(count) {
  const random = seededRandom(1);
  const files = Array.from({ length: count }, (_, at) => {
    // The second of `mixedGame`'s turns is a whole game of Oware.
    const { state } = parseRecord(recordText(mixedGame(random, 1)));
    return [`${at}.ogn`, strToU8(formatOgn(state).replace(/^\[.*\n/gm, ''))];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

async function timeImport(page, buffer, said) {
  // The zip is in the page before the clock starts, as a picked file is on the device.
  await page.evaluate(
    `addEventListener('change', () => (window.picked = performance.now()), true)`,
  );
  await page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'games.zip', mimeType: 'application/zip', buffer });
  const picked = await page.evaluate('window.picked');
  const progress = ((await shown(page, ',000')) - picked) / 1000;
  const whole = ((await shown(page, said)) - picked) / 1000;
  await page.getByRole('button', { name: 'Close' }).tap();
  return { progress, whole };
}

async function timeExport(page, games) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export everything' }).tap();
  const seconds = stopwatch();
  const path = await (await download).path();
  const taken = seconds();
  const names = Object.keys(unzipSync(readFileSync(path)));
  if (names.filter((name) => name.startsWith('games/2')).length < games)
    throw new Error('The export lacks games.');
  return taken;
}

/** Gives the page's time at the first frame that has the text. */
async function shown(page, text) {
  const check = `document.body.textContent.includes(${JSON.stringify(text)}) && performance.now()`;
  return (await page.waitForFunction(check)).jsonValue();
}

function stopwatch() {
  const started = performance.now();
  return () => (performance.now() - started) / 1000;
}

async function withPage(url, use) {
  const profile = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const viewport = { width: 360, height: 740 };
  const browser = await launchChromium({ profile, viewport, hasTouch: true, bypassCSP: true });
  try {
    browser.setDefaultTimeout(300_000);
    const page = await browser.newPage();
    await page.goto(url);
    await page.evaluate(`location.hash = '#/games'`);
    await shown(page, 'There are no games here yet.');
    await use(page);
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

async function withNodeHost(use) {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const cli = fileURLToPath(new URL('host/cli/main.js', DIST));
  const host = spawn(process.execPath, [cli, 'play', '--no-board', '--json', '--web', '0'], {
    env: { ...process.env, SOWLIGHT_HOME: home },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const closed = once(host, 'close');
  try {
    await use(
      await new Promise((resolve, reject) => {
        host.stderr.on('data', (text) => {
          const [, url] = /The app is at (\S+)/.exec(text) ?? [];
          if (url) resolve(url);
        });
        closed.then(() => reject(new Error('The host ended without serving the app.')));
      }),
    );
  } finally {
    host.kill();
    await closed;
    rmSync(home, { recursive: true, force: true });
  }
}
