import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseRecord } from '../../../host/table/record.ts';
import { launchChromium, startHost } from '../../support/app/browser.ts';
import { filesFor, gamesAmong } from '../../support/app/platforms.ts';
import { showWorkbench, startGame } from '../../support/app/sheets.ts';
import { visit } from '../../support/app/web.ts';
import { runCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { openSite, SITE_FILE } from '../../support/site/site.ts';
import { siteHome } from '../../support/site/site-home.ts';
import { idAt, recordText, zipOfGames } from '../../support/store/records.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

const SIM = ['sim', '--first', 'south', '--pace', '400'];

async function homeWith(files = filesFor(SIM)) {
  const home = await siteHome(browser, { reducedMotion: 'reduce' });
  await home.write(files);
  return home;
}

/** Plays the first pit that has seeds, and gives the state once it is drawn. */
async function move({ host, page }) {
  const { toMove, ply, ...rows } = await host.until(({ board }) => board === 'connected');
  await page.pit(toMove, 1 + rows[toMove].findIndex(Boolean)).click();
  const state = await host.until((next) => next.ply > ply);
  await page.agreesWith(state);
  return state;
}

async function savedPlies(home, game) {
  return parseRecord((await home.files())[`games/${game}.txt`]).state.game.plies.length;
}

/** Has `action` run first in the worker that is the host, which the page makes from a blob. */
function inTheHost({ profile }, action) {
  return profile.addInitScript((prelude) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type?.includes('javascript') ? [prelude, ...parts] : parts, options);
      }
    };
  }, `(${action})();`);
}

/** Ends the host in the very task in which the page is sent news that `shows`, and closes the tab. */
async function closeWhenShown(page, shows, cause) {
  await page.evaluate(`hostWorker.addEventListener('message', ({ data }) => {
    if (data.line !== 'app' || !(${shows})(JSON.parse(data.message).a?.[1] ?? {})) return;
    hostWorker.terminate();
    window.ended = true;
  })`);
  await cause();
  await page.waitForFunction(() => window.ended);
  await page.close();
}

test('from a file, it opens on a playable game, and keeps it', async () => {
  const page = await openSite(browser, { url: SITE_FILE });
  await page.shows('turn.');
  await page.keyboard.press('1');
  await page.shows('sows 4 seeds from pit 1');
  const counts = await page.locator('.count').allTextContents();
  expect(counts).toContain('5');
  await page.reload();
  await waitFor(async () => expect(await page.locator('.count').allTextContents()).toEqual(counts));
});

test('a tab that is closed as it shows a move has that move when it is opened again', async () => {
  const home = await homeWith();
  const { page } = await home.open();
  await page.shows('turn.');
  await closeWhenShown(
    page,
    ({ shown }) => shown?.state.ply === 1,
    () => page.pit('south', 1).click(),
  );
  const { host } = await home.open();
  expect(await host.until(Boolean)).toMatchObject({ ply: 1, south: [0, 5, 5, 5, 5, 4] });
});

test('so has one that is closed as the board on its charger shows a move', async () => {
  const home = await homeWith();
  const tab = await home.open();
  const { page } = tab;
  const { game } = await move(tab);
  await showWorkbench(page);
  await page.button('Move to a charger').click();
  await page.shows('The board is on a charger, playing alone.');
  await closeWhenShown(
    page,
    // South's pit 1 is empty, and dark until North's pit 6 is sown into it.
    ({ pixels }) => pixels?.[0] > 0,
    () => page.keyboard.press('='),
  );
  const { host } = await home.open();
  expect(await host.until(({ ply }) => ply === 2)).toMatchObject({ game });
});

test('a choice that was made just before a reload is kept', async () => {
  const home = await homeWith();
  const { page } = await home.open();
  await page.button('Options').click();
  await closeWhenShown(
    page,
    ({ shown }) => shown?.pace === 25,
    () => page.getByRole('slider', { name: /pace|speed/i }).press('Home'),
  );
  expect((await home.files())['settings.txt']).toContain('pace: 25');
});

test('two tabs take turns at one game, and each stops when the other opens', async () => {
  const home = await homeWith();
  const tabs = [await home.open()];
  let state = await move(tabs[0]);
  tabs.push(await home.open());
  for (const turn of [1, 0, 1]) {
    const [tab, other] = [tabs[turn], tabs[1 - turn]];
    if (state.ply > 1) await tab.page.button('Play here').click();
    await other.page.shows('opened in another tab');
    await tab.page.agreesWith(state);
    await tab.host.until(({ ply, board }) => ply === state.ply && board === 'connected');
    state = await move(tab);
  }
  expect(gamesAmong(await home.files())).toEqual([state.game]);
  expect(await savedPlies(home, state.game)).toBe(4);
});

test('a tab that never hears of a newer one stops at its next move, and neither shows nor saves it', async () => {
  const home = await homeWith();
  await inTheHost(home, () => (BroadcastChannel.prototype.postMessage = () => {}));
  const older = await home.open();
  await move(older);
  const newer = await home.open();
  const { game } = await move(newer);
  const record = (await home.files())[`games/${game}.txt`];
  await older.page.keyboard.press('4');
  await older.page.shows('opened in another tab');
  expect(older.host.state.ply).toBe(1);
  expect((await home.files())[`games/${game}.txt`]).toBe(record);
  await move(newer);
  expect(await savedPlies(home, game)).toBe(3);
});

test('with storage full, play goes on under a warning, and saving catches up when there is room', async () => {
  const home = await siteHome(browser, { reducedMotion: 'reduce' });
  const cdp = await home.profile.newCDPSession(home.profile.pages()[0]);
  const { origin } = new URL(home.url);
  await home.files();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const tab = await home.open();
  const warning = tab.page.getByText('storage is full');
  await warning.waitFor();
  await move(tab);
  const { game } = await move(tab);
  expect([await home.files(), await warning.count()]).toEqual([{}, 1]);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await warning.waitFor({ state: 'hidden', timeout: 60_000 });
  await waitFor(async () => expect(await savedPlies(home, game)).toBe(2));
});

const importZip = ({ page }, buffer) =>
  page.getByLabel('Import', { exact: true }).setInputFiles({ name: 'a.zip', mimeType: '', buffer });
const importedIn = async (home) =>
  Object.keys(await home.files()).filter((name) => name.startsWith('games/2024'));

test('an import says what a full storage lost, and after a reload a second one adds each game once', async () => {
  const home = await siteHome(browser, { reducedMotion: 'reduce' });
  const cdp = await home.profile.newCDPSession(home.profile.pages()[0]);
  const { origin } = new URL(home.url);
  const zip = zipOfGames(150);
  await home.files();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const tab = await home.open('#/games');
  await importZip(tab, zip);
  await tab.page.shows('storage is full. 150 games are not saved.');
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await tab.page.reload();
  await importZip(tab, zip);
  await tab.page.shows('have been added.');
  expect(await importedIn(home)).toHaveLength(150);
});

test('the list is not asked for while a zip is imported, and shows its games afterwards', async () => {
  const home = await siteHome(browser, { reducedMotion: 'reduce' });
  const tab = await home.open('#/games');
  await tab.page.shows('There are no games here yet');
  await tab.page.evaluate(() => {
    const { hostWorker } = window;
    const post = hostWorker.postMessage.bind(hostWorker);
    window.asked = [];
    hostWorker.postMessage = (envelope) => {
      window.asked.push(...(/(?<="games\.)\w+/.exec(envelope.message) ?? []));
      post(envelope);
    };
  });
  await importZip(tab, zipOfGames(250));
  await tab.page.shows('250 games have been added.');
  await tab.page.locator('.saved-game').nth(11).waitFor();
  expect(await tab.page.evaluate('asked.join()')).toMatch(/^import,import,import(,list)+$/);
  expect(await importedIn(home)).toHaveLength(250);
});

test('with storage refused, play goes on under a warning, and a game can be exported', async () => {
  const home = await homeWith({});
  await inTheHost(home, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('The user denied permission.', 'SecurityError');
    };
  });
  const tab = await home.open();
  const { game } = await move(tab);
  await tab.page.shows('this browser allows no storage');
  expect(parseRecord(await exported(tab, game)).state.game.plies).toHaveLength(1);
});

test("when the site's data is cleared under an open page, its next move saves everything again", async () => {
  const old = { [`games/${idAt(0)}.txt`]: recordText() };
  const home = await homeWith({ ...filesFor(SIM), ...old });
  const tab = await home.open();
  await move(tab);
  const cdp = await home.profile.newCDPSession(tab.page);
  const { origin } = new URL(home.url);
  await cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  const { game } = await move(tab);
  await waitFor(async () => expect(await savedPlies(home, game)).toBe(2));
  expect(await home.files()).toMatchObject(old);
  await tab.page.getByText('Not saved').waitFor({ state: 'hidden' });
});

test('a database of a newer version is left alone, and play goes on under a warning', async () => {
  const home = await siteHome(browser, { reducedMotion: 'reduce' });
  const files = { 'settings.txt': 'version: 9\n' };
  await home.write(files, 2);
  const tab = await home.open();
  await move(tab);
  await tab.page.shows('a newer Sowlight has used this browser');
  expect(await home.files()).toEqual(files);
});

test.each([
  ['the current game', `games/${idAt(0)}.txt`],
  ['the settings', 'settings.txt'],
])('damage to %s is told of and kept, and a game can be played', async (_, name) => {
  const home = await homeWith({
    [`games/${idAt(0)}.txt`]: recordText(),
    'current/simulator.txt': `version: 1\ngame: ${idAt(0)}\n`,
    [name]: 'junk',
  });
  const tab = await home.open();
  await tab.page.locator('footer').getByText(name).waitFor();
  await move(tab);
  expect(Object.values(await home.files())).toContain('junk');
});

test('an entry of the database that is no file harms no other', async () => {
  const home = await homeWith({ [`games/${idAt(0)}.txt`]: recordText({ south: { name: 'Ada' } }) });
  await home.put([{ name: `games/${idAt(1)}.txt`, text: null }, { name: 7 }]);
  const tab = await home.open();
  await move(tab);
  await tab.page.getByRole('link', { name: 'Games' }).click();
  await tab.page.shows('Ada vs');
});

async function exported({ page }, game) {
  await page.evaluate((hash) => (location.hash = hash), `#/games/${game}`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.button('Export').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test('a record goes from the browser to Node and into another browser, byte for byte', async () => {
  const settings = 'version: 1\nfirst: south\nseeds: 2\npace: 400\nsouth name: Zoë 李\n';
  const tab = await (await homeWith({ 'settings.txt': settings })).open();
  await move(tab);
  const { game } = await move(tab);
  const record = await exported(tab, game);
  expect(record).toContain('Zoë 李');
  await tab.page.close();

  const [home, folder] = [tempFolder(), tempFolder()];
  const to = join(folder, 'game.txt');
  const { url } = await startHost(['play', '--no-board'], { home });
  const { ask } = await visit(new URL(url).port);
  expect(await ask({ type: 'games.import', files: [{ text: record }] })).toMatchObject({
    value: [{ game }],
  });
  runCli(['games', game, '--out', to], { home });
  expect(readFileSync(to, 'utf8')).toBe(record);

  const other = await (await homeWith()).open('#/games');
  await other.page.getByLabel('Import').setInputFiles(to);
  await other.page.button('Export').waitFor();
  expect(await exported(other, game)).toBe(record);
});

test('each of the four levels moves, and its game is reviewed', async () => {
  const { host, page } = await (await homeWith(filesFor([...SIM, '--seeds', '2']))).open();
  for (const level of ['Beginner', 'Casual', 'Strong', 'Master']) {
    await startGame(page, { opponent: level, first: 'North' });
    await host.until(
      ({ seats, ply }) => seats.north.kind === level.toLowerCase() && ply > 0,
      60_000,
    );
  }
  await page.evaluate((hash) => (location.hash = hash), `#/games/${host.state.game}`);
  await page.button('Previous move').click();
  await page.shows('That is the best move!');
});

test('the simulator of a hidden page stands still, and goes on when the page is shown', async () => {
  const home = await homeWith({ 'settings.txt': 'version: 1\nsouth: beginner\nnorth: beginner\n' });
  await inTheHost(home, () => {
    const [set, clear] = [setTimeout, clearTimeout];
    self.timers = new Set();
    self.setTimeout = (action, ms) => {
      const timer = set(() => self.timers.delete(timer) && action(), ms);
      self.timers.add(timer);
      return timer;
    };
    self.clearTimeout = (timer) => self.timers.delete(timer) && clear(timer);
  });
  const { host, page } = await home.open();
  // A browser that is being driven calls every page visible.
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await host.until(({ ply }) => ply > 0);
  const timers = () => page.workers()[0].evaluate(() => self.timers.size);
  expect(await timers()).toBeGreaterThan(0);
  await hide(true);
  await waitFor(async () => expect(await timers()).toBe(0));
  const { game, ply } = host.state;
  await hide(false);
  await host.until(
    (state) => state.board === 'connected' && (state.game !== game || state.ply > ply + 1),
  );
});
