// Each page is opened by its address in a new tab of Chromium, and timed until it shows what it is for.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatShareLink } from '../../../host/app/share/share-link.ts';
import { RULE_SETS } from '../../../host/engine/index.ts';
import { startBroker } from '../../../host/node/mqtt/embedded.ts';
import { launchChromium } from '../../support/app/browser.ts';
import { SITE_FILE } from '../../support/site/site.ts';
import { exchangeFiles } from '../../support/site/site-home.ts';
import { report } from '../report.ts';
import type { Input } from './inputs.ts';
import { NO_LONG_WAIT, startCommand } from './terminal.ts';

/** A page's name, its address from the # on, and what it shows once it is ready. */
type Page = [name: string, hash: string, ready: string];

const BOARD = 'main [data-hollow]';

function playersPages({ id, seeds, size }: Input): Page[] {
  // The review of the large game takes minutes.
  const review: Page[] = size === 'small' ? [['its review', `#/games/${id}`, 'figure.chart']] : [];
  return [
    ['Play', '#/', BOARD],
    ['Puzzles', '#/puzzles', '.puzzle-themes'],
    ['a puzzle', '#/puzzles/trap-1', BOARD],
    ['Games', '#/games', '.saved-game'],
    ['a saved game', `#/games/${id}`, `.review-board [data-hollow]`],
    ...review,
    ['Invent', '#/invent', '.rule-sets li'],
    ['a shared link', formatShareLink({ rules: { ...RULE_SETS.relay, seeds } }), '.board-picture'],
    ['Learn', '#/learn', BOARD],
  ];
}

export async function timeApp(input: Input) {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  const args = ['sim', '--web', '0', '--mqtt', localUrl];
  const host = startCommand(args, input.freshHome(), { plain: true });
  try {
    const { found: url } = await host.shows(/The app is at (\S+)\s/);
    const pages: Page[] = [...playersPages(input), ['Wall', '#/wall', '.wall-tile']];
    await inProfile((profile) => timePages(profile, `${input.size}, app`, url, pages));
  } finally {
    await host.stop();
    await close();
  }
}

export function timeBrowserEdition(input: Input) {
  const home = input.freshHome();
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => ({
      name: relative(home, path),
      text: readFileSync(path, 'utf8'),
      writtenAt: 1,
    }));
  // To Chromium, all files share one storage.
  const blank = join(home, 'blank.html');
  writeFileSync(blank, '');
  return inProfile(async (profile) => {
    const outsider = await profile.newPage();
    await outsider.goto(pathToFileURL(blank).href);
    await outsider.evaluate(exchangeFiles, { files });
    const pages: Page[] = [...playersPages(input), ['Join', '#/join', 'main textarea']];
    await timePages(profile, `${input.size}, browser edition`, SITE_FILE, pages);
  });
}

/** A class that has just begun. The `class` benchmark has a full one. */
export async function timeClass({ freshHome }: Input) {
  const host = startCommand(['class', '--web', '0'], freshHome());
  const { ms, found: link } = await host.shows(/or open (\S+)\s/);
  report("class: the pupils' link", ms, 'ms', NO_LONG_WAIT);
  const { found: url } = await host.shows(/for you alone: (\S+)#/);
  const pages = ['wall', 'pupils', 'tournament', 'results', 'class-puzzles', 'class-rules'].map(
    (path): Page => [path, `#/${path}`, '.class-heading'],
  );
  await inProfile(async (profile) => {
    await timePages(profile, 'teacher', url, pages);
    await timePages(profile, 'pupil', link, [['a table', '', BOARD]]);
  });
  await host.stop();
}

async function inProfile(use) {
  const browser = await launchChromium();
  try {
    const profile = await browser.newContext({ viewport: { width: 1024, height: 768 } });
    // tsx wraps each named function in a call of this, also in those that are sent to a page.
    await profile.addInitScript('globalThis.__name = (each) => each');
    await use(profile);
  } finally {
    await browser.close();
  }
}

async function timePages(profile, edition: string, url: string, pages: Page[]) {
  for (const [name, hash, ready] of pages) {
    const page = await profile.newPage();
    await page.addInitScript(noteTimes, ready);
    await page.goto(url + hash);
    const { words, ms } = await page.evaluate('times');
    report(`${edition}, ${name}: first words`, words, 'ms', NO_LONG_WAIT);
    report(`${edition}, ${name}: ready`, ms, 'ms');
    await page.close();
  }
}

/** Runs in a page, and goes by its own clock, which starts with the request for it. */
function noteTimes(ready: string) {
  let words: number | undefined;
  globalThis.times = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${location} never showed ${ready}`)), 30_000);
    requestAnimationFrame(function look() {
      // biome-ignore lint/performance/useDomNodeTextContent: only words that are shown count
      if (document.body?.innerText.trim()) words ??= performance.now();
      if (document.querySelector(ready)) resolve({ words, ms: performance.now() });
      else requestAnimationFrame(look);
    });
  });
}
