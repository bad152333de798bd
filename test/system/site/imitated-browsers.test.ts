// Chromium, made to act as a browser that translates, as an old one, and as Safari.
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  launchChromium,
  openPage,
  openProfile,
  openTab,
  startHost,
} from '../../support/app/browser.ts';
import { expectSound } from '../../support/app/layout.ts';
import { PHONE } from '../../support/app/touch.ts';
import { translatePage } from '../../support/app/translation.ts';
import { waitFor } from '../../support/cli/cli.ts';
import { openSite, SITE_FILE, serveSite } from '../../support/site/site.ts';

const IPHONE = {
  ...PHONE,
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 15_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.6 Mobile/15E148 Safari/604.1',
};

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const EDITIONS = {
  app: async () => (await startHost(['sim'])).url,
  site: async () => SITE_FILE,
};
const press = (page, name) => page.button(new RegExp(`^${name}$`, 'i')).click();
const textOf = (page) => page.locator('body').textContent();

test('a translated page says what an untranslated one does, through play, sheets and a review', async () => {
  const host = await startHost(['sim', '--first', 'south', '--pace', '400']);
  const [plain, translated] = [
    await openPage(browser, host.url),
    await openPage(browser, host.url),
  ];
  await press(plain, 'New game');
  await plain.getByLabel("South's name").fill('Rose');
  await press(plain, 'Start');
  await translated.shows('Rose');
  await translated.evaluate(translatePage);
  const link = await translated.locator('nav font').first().elementHandle();
  async function onBoth(act) {
    for (const page of [plain, translated]) await act(page);
    await waitFor(async () =>
      expect((await textOf(translated)).toUpperCase()).toBe((await textOf(plain)).toUpperCase()),
    );
  }

  for (const [ply, line] of ['3', '1', '4'].entries()) {
    host.send(line);
    await host.until((state) => state.ply === ply + 1);
    await onBoth((page) => page.agreesWith(host.state));
  }
  await waitFor(async () =>
    expect(await translated.locator('.prompt').textContent()).toMatch(/^[^a-z]*Rose[^a-z]+$/),
  );
  expect(await translated.locator(':is(.count, .seat-name) font').count()).toBe(0);
  expect(await link.evaluate((font) => font.isConnected)).toBe(true);

  await onBoth((page) => press(page, 'New game'));
  await onBoth((page) => page.getByRole('radio', { name: 'oware' }).check());
  await onBoth((page) => page.keyboard.press('Escape'));
  await onBoth((page) => page.getByRole('link', { name: 'Invent' }).click());
  await onBoth((page) => page.getByRole('link', { name: 'Games' }).click());
  await onBoth((page) => page.locator('.saved-game a').first().click());
  await onBoth((page) => page.locator('.chart').waitFor());
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Home', 'ArrowRight'])
    await onBoth((page) => page.keyboard.press(key));
  await onBoth((page) => page.locator('.masthead select').selectOption('fr'));
});

test('in the browser edition, a translated board goes on counting', async () => {
  const page = await openSite(browser, { url: SITE_FILE });
  await page.pit('south', 3).waitFor();
  await page.evaluate(translatePage);
  await page.pit('south', 1).click();
  await page.agreesWith({ south: [0, 5, 5, 5, 5, 4], north: [4, 4, 4, 4, 4, 4], stores: [0, 0] });
  await waitFor(async () =>
    expect(await page.locator('.prompt').textContent()).toMatch(/PLAYER 2/),
  );
});

test.each(Object.keys(EDITIONS))('the %s tells a browser that is too old so', async (edition) => {
  const profile = await openProfile(browser);
  await profile.addInitScript(() => delete Object.hasOwn);
  const page = await openTab(profile, await EDITIONS[edition]());
  expect(await page.locator('body > *').allTextContents()).toEqual([
    'This browser is too old for Sowlight. Update it, or use Safari 15.6, Chrome 109, Firefox 128 or newer.',
    expect.stringContaining('demasiado antiguo'),
    expect.stringContaining('trop ancien'),
  ]);
  // Such a browser may fail in any way after that.
  profile.errors.length = 0;
});

test('a browser that cannot read the script is told the same', async () => {
  const { url, files } = await serveSite();
  const page = String(files.get('index.html')).replace(/<meta http-equiv[^>]*>/, '');
  files.set('index.html', page.replace(/<script type="module"[^>]*>/, '$&#'));
  const profile = await openProfile(browser);
  await (await openTab(profile, url)).shows('This browser is too old');
  expect(profile.errors.splice(0)).toHaveLength(1);
});

test('Safari is offered the Home Screen, and told how to bring its games', async () => {
  const page = await openSite(browser, IPHONE);
  const warning = page.getByText('Safari deletes your games if you stay away');
  await page.pit('south', 1).waitFor();
  await expectSound(page);
  await page.button('Add to Home Screen').tap();
  await page.shows('It starts empty there');
  expect(await page.violations()).toEqual([]);
  await Promise.all([page.waitForEvent('download'), page.button('Export everything').tap()]);
  await page.button('Close').tap();
  await page.button('Later').tap();
  await page.reload();
  await page.pit('south', 1).waitFor();
  expect(await warning.count()).toBe(0);
  await page.getByRole('link', { name: 'Games' }).tap();
  await warning.waitFor();

  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await page.button('Export everything').waitFor();
  expect(await warning.count()).toBe(0);
});
