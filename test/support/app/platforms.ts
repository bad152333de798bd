// The app on a Node host and in the browser edition, behind one face, so that a test is written once.
//
// A test runs on both if they differ in its subject: storage, workers, the simulator's lights, or
// the room on a phone. Any other runs on one, with --no-board unless it needs the emulator.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { parsePosition } from '../../../host/engine/index.ts';
import { tempFolder } from '../cli/cli.ts';
import { siteHome } from '../site/site-home.ts';
import { idAt, recordText } from '../store/records.ts';
import { openPage, startHost } from './browser.ts';

/**
 * `open(args, options)` gives a `page` and its `host`, once the board is found. The options are the
 * address's `hash`, the `files` of the home folder by name, and those of the browser's profile.
 * A host has `state`, `states` and `until`, as the command line's JSON tells them, and `files()`.
 * `reopen(hash)` closes the page, ends the host, and gives both anew. Only Node's has `openScreen`.
 */
export function platformsIn(browser) {
  return [
    { name: 'on Node', isNode: true, open: (...args) => openOnNode(browser, ...args) },
    { name: 'in a browser alone', isNode: false, open: (...args) => openAlone(browser, ...args) },
  ];
}

function openOnNode(browser, args, { hash = '', files = {}, ...options } = {}) {
  const home = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  async function open(at = '') {
    const host = await startHost(args, { home });
    const openScreen = (where = '', own = options) => openPage(browser, host.url + where, own);
    const page = await openScreen(at);
    Object.assign(host, {
      home,
      openScreen,
      files: async () => filesIn(home),
      async reopen(where) {
        await page.close();
        await host.stop();
        return open(where);
      },
    });
    return { host, page };
  }
  return open(hash);
}

function filesIn(home) {
  return Object.fromEntries(
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.txt'))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(home, path), readFileSync(path, 'utf8')]),
  );
}

async function openAlone(browser, args, { hash = '', files = {}, ...options } = {}) {
  const home = await siteHome(browser, options);
  await home.write({ ...filesFor(args), ...files });
  async function open(at) {
    const { host, page } = await home.open(at);
    await host.until(({ board }) => board === 'connected');
    Object.assign(host, {
      url: home.url,
      files: home.files,
      async reopen(where) {
        await page.close();
        return open(where);
      },
    });
    return { host, page };
  }
  return open(hash);
}

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }];
const FLAGS = {
  ...{ first: TEXT, seeds: TEXT, pace: TEXT, rules: TEXT, north: TEXT, position: TEXT },
  ...{ pieces: TEXT, pixels: TEXT, pie: SWITCH, majority: SWITCH, 'no-board': SWITCH },
};

/** A browser has no flags, so they become settings and a saved game. Its board is always the simulator. */
export function filesFor(args) {
  const { values } = parseArgs({ args: args.slice(1), options: FLAGS });
  const { position, pieces, pixels, 'no-board': _, ...same } = values;
  const settings = { version: 1, ...same, 'simulator pieces': pieces, 'simulator pixels': pixels };
  const id = idAt(1000);
  return {
    'settings.txt': Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}: ${value === true ? 'yes' : value}\n`)
      .join(''),
    ...(position && {
      [`games/${id}.txt`]: recordText({ id, start: parsePosition(position), moves: [] }),
      'current/simulator.txt': `version: 1\ngame: ${id}\n`,
    }),
  };
}

/** The ids of the games among a home folder's files. */
export function gamesAmong(files) {
  return Object.keys(files).flatMap((name) => /^games\/(.+)\.txt$/.exec(name)?.[1] ?? []);
}
