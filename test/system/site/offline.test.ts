import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage } from '../../support/app/browser.ts';
import { waitFor } from '../../support/cli/cli.ts';

const FOLDER = new URL('../../../dist/site/', import.meta.url);
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: 'reduce' };

let browser: Browser;
beforeAll(async () => {
  // Only the whole browser can say whether a page may be installed.
  browser = await launchChromium({ program: 'chromium' });
});
afterAll(() => browser.close());

/** The built files as a later build would have them, by their paths on a host. */
function siteAt(path, build) {
  const files = readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]);
  const [, built] = /name="build" content="(\w+)"/.exec(
    readFileSync(new URL('index.html', FOLDER), 'utf8'),
  );
  return Object.fromEntries(
    files.map(([name, bytes]) => [
      path + name,
      /html|js/.test(extname(name)) ? String(bytes).replace(built, build) : bytes,
    ]),
  );
}

async function serve(files) {
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    host.asked.push(path);
    const body = host.files[path];
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      'cache-control': 'no-store',
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    files,
    asked: [],
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.stop);
  return host;
}

const buildOf = (page) => page.locator('meta[name=build]').getAttribute('content');
const controlled = (page) =>
  waitFor(async () =>
    expect(await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toBe(
      new URL('service-worker.js', page.url()).href,
    ),
  );
const hasMoved = (page, timeout) => page.button("South's pit 3, 0 seeds").waitFor({ timeout });
const move = (page) =>
  waitFor(async () => {
    await page.pit('south', 3).tap();
    await hasMoved(page, 2000);
  });

/** Has the browser look for a new version now, and gives what became of it. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing')
      await new Promise((resolve) =>
        worker.addEventListener('statechange', resolve, { once: true }),
      );
    return registration.waiting ? 'waiting' : 'refused';
  });

test('two copies under different paths can be installed, and each runs offline after one visit', async () => {
  const host = await serve({ ...siteAt('/a/', 'build-one'), ...siteAt('/a/b%20c/', 'build-two') });
  const page = await openPage(browser, `${host.url}/a/`, PHONE);
  await controlled(page);
  await move(page);
  await page.goto(`${host.url}/a/b c/index.html`);
  await controlled(page);
  await page.locator('link[rel=manifest]').waitFor({ state: 'attached' });
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  // A test's context is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(await cdp.send('Page.getAppManifest')).toMatchObject({
    url: `${host.url}/a/b%20c/manifest.webmanifest`,
    errors: [],
  });

  host.stop();
  for (const [path, build] of [
    ['/a/index.html?from=mail', 'build-one'],
    ['/a/b c/', 'build-two'],
  ]) {
    await page.goto(host.url + path);
    await hasMoved(page);
    expect(await buildOf(page)).toBe(build);
  }
});

test('a broken deployment replaces nothing, and a sound one is offered and keeps the game', async () => {
  const host = await serve(siteAt('/a/', 'build-one'));
  const page = await openPage(browser, `${host.url}/a/`, PHONE);
  await controlled(page);
  await move(page);

  const next = siteAt('/a/', 'build-two');
  const whole = next['/a/index.html'];
  for (const broken of [
    '<html><body>Sign in to the Wi-Fi</body></html>',
    whole.slice(0, 100_000),
    host.files['/a/index.html'],
    undefined,
  ]) {
    host.files = { ...next, '/a/index.html': broken };
    expect(await lookForUpdate(page)).toBe('refused');
  }
  await page.reload();
  await hasMoved(page);
  expect(await buildOf(page)).toBe('build-one');

  host.files = next;
  await waitFor(async () => expect(await lookForUpdate(page)).toBe('waiting'));
  await page.shows('A new version is ready');
  expect(await buildOf(page)).toBe('build-one');
  host.stop();
  await Promise.all([page.waitForEvent('load'), page.button('Update').click()]);
  await hasMoved(page);
  expect(await buildOf(page)).toBe('build-two');
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('build-two')]);
});

test('the page alone on a host plays, and asks only whether it is alone', async () => {
  const host = await serve({ '/a/index.html': siteAt('/', 'alone')['/index.html'] });
  const page = await openPage(browser, `${host.url}/a/`, PHONE);
  await move(page);
  await waitFor(() => expect(host.asked).toEqual(['/a/index.html', '/a/probe.js']));
});
