import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage } from '../../support/app/browser.ts';
import { visit } from '../../support/app/web.ts';
import { startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { freePort } from '../../support/mqtt/mosquitto.ts';
import { startNginx } from '../../support/node/nginx.ts';

const PLAY = ['play', '--no-board', '--json', '--web', '0', '--first', 'south', '--pace', '400'];
const MANUAL = readFileSync(new URL('../../../docs/nginx.conf', import.meta.url), 'utf8');
/** Chromium takes such a name to loopback by itself, and the host does not count it as its own. */
const SITE = 'table.localhost';
const ANY_CERTIFICATE = { ignoreHTTPSErrors: true };

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A host with this public address in its settings, and the manual's block for it. */
async function hostAt(address) {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.txt'), `public address: ${address}\n`);
  const host = startCli(PLAY, { home });
  const link = await waitFor(() => /open (\S+token=\w+)\n/.exec(host.stderr)[1]);
  const port = /finds it at:\nhttp:\/\/127.0.0.1:(\d+)/.exec(host.stderr)[1];
  const block = MANUAL.replace('4848', port).replaceAll('/sowlight/', new URL(address).pathname);
  return { host, link, block };
}

test.each([
  ['as the manual has it', 'https', '/sowlight/', (block) => block],
  ['that keeps the path', 'https', '/games/mancala/', (block) => block.replace(/(:\d+)\/;/, '$1;')],
  ['that hides itself', 'http', '/', (block) => block.replace(/^.*(Host|Forwarded-For).*$/gm, '')],
])(
  'behind a proxy %s, over %s at %s, the link plays and a stranger only watches',
  async (_, scheme, path, change) => {
    const port = await freePort();
    const address = `${scheme}://${SITE}:${port}${path}`;
    const { host, link, block } = await hostAt(address);
    await startNginx(port, change(block), { https: scheme === 'https' });
    expect(host.stderr).toContain(`The app, to watch, is at ${address}\n`);

    const stranger = await openPage(browser, address, ANY_CERTIFICATE);
    await stranger.shows('You can only watch');
    const owner = await openPage(browser, link, ANY_CERTIFICATE);
    await owner.button('Undo').waitFor();
    expect(owner.url()).toBe(address);
    await owner.reload();
    await owner.button('Undo').waitFor();
    await owner.pit('south', 1).click();
    await stranger.agreesWith(await host.until(({ ply }) => ply === 1));
    expect(await owner.evaluate(async () => (await (await fetch('api/state')).json()).ply)).toBe(1);
    await owner.getByRole('link', { name: 'Games' }).click();
    expect(owner.url()).toBe(`${address}#/games`);
  },
);

test('two hosts under one site each keep their own token in a browser', async () => {
  const port = await freePort();
  const addresses = ['red', 'blue'].map((name) => `https://${SITE}:${port}/${name}/`);
  const hosts = await Promise.all(addresses.map(hostAt));
  await startNginx(port, hosts.map(({ block }) => block).join(''), { https: true });
  const page = await openPage(browser, 'about:blank', ANY_CERTIFICATE);
  for (const url of [...hosts.map(({ link }) => link), ...addresses]) {
    await page.goto(url);
    await page.button('Undo').waitFor();
  }
});

test("the manual's proxy gives nobody the table of a host that was not told of it", async () => {
  const host = startCli(PLAY);
  const own = await waitFor(() => /is at http:\S+:(\d+)/.exec(host.stderr)[1]);
  const port = await freePort();
  await startNginx(port, MANUAL.replace('4848', own).replaceAll('/sowlight/', '/'), {
    https: false,
  });
  await expect(visit(port, { headers: { host: SITE } })).rejects.toFailWith('403');
  expect((await visit(port)).abilities.control).toBe(false);
  expect((await visit(own)).abilities.control).toBe(true);
});
