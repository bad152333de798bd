// A puzzle's replies in Chromium. It can slow only a page's own thread, so the judge is run there,
// and then the browser edition itself is timed, where the judge is in a worker. Neither builds an
// endgame table.
//
// A reply is the verdict on a pit, or the move that answers it, for every pit all along each
// puzzle's answer. Puzzles from saved games are not timed.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { PUZZLES } from '../../host/features/puzzles/path.ts';
import { launchChromium } from '../support/app/browser.ts';
import { percentile, report } from './report.ts';

const PAGE = new URL('../../dist/site/index.html', import.meta.url);
const SLOWDOWN = 4;
const HEAVIEST = 8;
const TARGET = { atMost: 100 };

export async function run() {
  const entry = fileURLToPath(new URL('puzzle-replies.ts', import.meta.url));
  const lib = { entry, name: 'puzzles', formats: ['iife'] };
  const [{ output }] = await build({
    logLevel: 'error',
    configFile: false,
    build: { write: false, lib },
  });
  const browser = await launchChromium();
  const slowPage = async (visit) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    return visit(page).finally(() => page.close());
  };
  const judged = (trials) =>
    slowPage(async (page) => {
      await page.addScriptTag({ content: output[0].code });
      const replies = [];
      for (const trial of trials)
        replies.push(...(await page.evaluate(`puzzles.timeReplies(...${JSON.stringify(trial)})`)));
      return replies;
    });
  const slowest = (replies) => Math.max(...replies.map(({ ms }) => ms));
  try {
    const all = await judged(PUZZLES.map(({ id }) => [id]));
    report(
      `slowed fourfold: ${all.length} replies, median`,
      percentile(
        all.map(({ ms }) => ms),
        0.5,
      ),
      'ms',
    );
    report('slowed fourfold: the slowest', slowest(all), 'ms', TARGET);
    const heaviest = all.toSorted((a, b) => b.ms - a.ms).slice(0, HEAVIEST);
    const [cold, shown] = [[], []];
    for (const { id, moves } of heaviest) {
      cold.push(...(await judged([[id, moves]])));
      shown.push({ ms: await slowPage((page) => moveToVerdict(page, id, moves[0])) });
    }
    report(
      `slowed fourfold: the ${HEAVIEST} heaviest, each in a new page`,
      slowest(cold),
      'ms',
      TARGET,
    );
    report(
      'the app slowed fourfold, on those: a move to its verdict',
      slowest(shown),
      'ms',
      TARGET,
    );
  } finally {
    await browser.close();
  }
}

/** From the words that say that a move is made to those that judge it. */
async function moveToVerdict(page, id, pit) {
  await page.goto(`${PAGE.href}#/puzzles/${id}`);
  const button = page.locator(`[data-hollow="${pit - 1}"] [aria-disabled="false"]`);
  await page.locator('.glow[style*="opacity"]').first().waitFor({ state: 'attached' });
  await button.waitFor();
  await page.waitForTimeout(1500);
  await page.evaluate(`(() => {
    const words = document.querySelector('.task-words [role=status]');
    let moved;
    window.verdictMs = new Promise((resolve) =>
      new MutationObserver(() => {
        moved ??= performance.now();
        if (/Right|After pit/.test(words.textContent)) resolve(performance.now() - moved);
      }).observe(words, { subtree: true, characterData: true, childList: true }),
    );
  })()`);
  await button.tap();
  return page.evaluate('verdictMs');
}
