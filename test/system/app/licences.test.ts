import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, startHost } from '../../support/app/browser.ts';
import { PHONE } from '../../support/app/touch.ts';
import { tempFolder } from '../../support/cli/cli.ts';
import { openSite, SITE_FILE } from '../../support/site/site.ts';

const root = new URL('../../../', import.meta.url);

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Unminified, a build names the file that each part came from, in its inline workers too. */
async function packagesIn(edition) {
  const { output } = await build({
    root: fileURLToPath(new URL(`host/${edition}`, root)),
    build: { minify: false, write: false },
  });
  const text = output.map(({ code, source }) => code ?? source).join();
  const names = text.matchAll(/\/\/ [./]*node_modules\/((?:@[\w.-]+\/)?[\w.-]+)/g);
  return [...new Set([...names].map(([, name]) => name))];
}

function openCopiedAlone() {
  const file = join(tempFolder(), 'index.html');
  copyFileSync(new URL(SITE_FILE), file);
  return openSite(browser, { url: pathToFileURL(file).href, ...PHONE });
}

test.each([
  {
    edition: 'app',
    open: async () => openPage(browser, (await startHost(['play', '--no-board'])).url, PHONE),
    surelyBundled: ['preact'],
    insideOthers: [],
  },
  {
    edition: 'site',
    open: openCopiedAlone,
    surelyBundled: ['preact', 'avr8js', 'mqtt'],
    insideOthers: ['mqtt-packet', 'readable-stream', '@jspm/core'],
  },
])(
  'in the $edition edition, Options shows the licence of every bundled package, offline',
  async ({ edition, open, surelyBundled, insideOthers }) => {
    const bundled = await packagesIn(edition);
    expect(bundled).toEqual(expect.arrayContaining(surelyBundled));
    const page = await open();
    await page.button('Options').tap();
    await page.context().setOffline(true);
    await page.getByText('Licences', { exact: true }).tap();
    const shown = await page.locator('.licences pre').textContent();
    const names = [...shown.matchAll(/^== (\S+) \(.+\) ==\n\n./gm)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining([...bundled, ...insideOthers]));
    for (const file of ['LICENSE', 'node_modules/preact/LICENSE'])
      expect(shown).toContain(readFileSync(new URL(file, root), 'utf8').trim());
  },
);
