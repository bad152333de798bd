// The browser edition, as a static host serves it or a double click opens it.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';
import { openProfile, openTab } from '../app/browser.ts';

const FOLDER = new URL('../../../dist/site/', import.meta.url);
const PATH = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.webmanifest': 'application/manifest+json',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export const SITE_FILE = new URL('index.html', FOLDER).href;

/**
 * Serves dist/site under a sub-path, with no special header. A test may change `files`, to publish
 * an update. `requests` has the path of each.
 */
export async function serveSite() {
  const files = new Map(
    readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]),
  );
  const requests = [];
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    requests.push(path);
    const name = path.startsWith(PATH) && (path.slice(PATH.length) || 'index.html');
    if (!files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(name)] }).end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, files, requests, stop };
}

/** A profile in which a request for anything outside the site's folder fails the test too. */
export async function openSiteProfile(browser, url, options) {
  const profile = await openProfile(browser, options);
  const folder = new URL('.', url).href;
  profile.on('request', (request) => {
    if (![folder, 'blob:', 'data:'].some((start) => request.url().startsWith(start)))
      profile.errors.push(`A request for ${request.url()}`);
  });
  return profile;
}

/**
 * Opens `url`, which may be `SITE_FILE`, or else a site that is served for this test. The other
 * options are the profile's. `openTab(page.context(), page.url())` opens a second tab.
 */
export async function openSite(browser, { url, hash = '', ...options } = {}) {
  const address = url ?? (await serveSite()).url;
  return openTab(await openSiteProfile(browser, address, options), address + hash);
}
