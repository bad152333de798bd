// The browser edition, opened from its file in Chromium with no graphics card. Linux only: it reads
// /proc.
//
// Playable is the median of five starts with nothing stored, until the board is lit and takes a
// tap. Processor time is that of all the browser's processes; the page is only told that it is
// hidden. Chromium slows a page's own thread and no worker, so the emulator's time is measured and
// multiplied by four. Memory is the proportional set size of the page's process, and `master`'s is
// its peak over 25 seconds.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../support/app/browser.ts';
import { percentile, report } from './report.ts';

const PAGE = new URL('../../dist/site/index.html', import.meta.url);
const STARTS = 5;
const SOWINGS = 5;
const SLOWDOWN = 4;
/** Once a page falls quiet, Chromium collects its garbage, one time, within about 8 seconds. */
const SETTLE_MS = 12_000;
const IDLE_MS = 10_000;
/** By then the endgame table is whole, and pondering has filled the others. */
const MASTER_MS = 25_000;

export async function run() {
  report('the file, gzipped', gzipSync(readFileSync(PAGE)).length / 1000, 'KB', { atMost: 550 });
  const starts = [];
  for (let start = 0; start < STARTS; start++) await withPage((kit) => starts.push(kit.playableMs));
  report('playable, median', percentile(starts, 0.5), 'ms', { atMost: 1500 });
  await withPage(idle);
  await withPage(sowing);
  await withPage(master);
}

async function idle({ page, cores, megabytes }) {
  await sleep(SETTLE_MS);
  const shown = await cores(() => sleep(IDLE_MS));
  report('idle, all of the browser', 100 * shown.all, '% of a core', { atMost: 10 });
  report('idle, the host and the emulator alone', 100 * shown.workers, '% of a core');
  report('memory with two people', await megabytes(), 'MB', { atMost: 150 });
  // A browser that is being driven counts every page as visible.
  await page.evaluate(`
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
  await sleep(SETTLE_MS);
  report('hidden', 100 * (await cores(() => sleep(IDLE_MS))).all, '% of a core', { atMost: 1 });
}

/** Chromium can slow only the page's own thread, so the worker's time is measured and multiplied. */
async function sowing({ page, cores }) {
  const cdp = await page.context().newCDPSession(page);
  const sow = async () => {
    await page.locator('[data-hollow] [aria-disabled="false"]').first().tap();
    return page.evaluate(`new Promise((resolve) => {
      const times = [];
      let lastSeen;
      requestAnimationFrame(function frame(time) {
        if (document.querySelector('.hand')) lastSeen = times.push(time);
        if (times.length === 0 || time - times[lastSeen - 1] < 300) requestAnimationFrame(frame);
        else resolve((1000 * (times.length - 1)) / (times.at(-1) - times[0]));
      });
    })`);
  };
  const rates = [];
  const loads = [];
  for (const slowed of [false, true]) {
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowed ? SLOWDOWN : 1 });
    for (let move = 0; move < SOWINGS; move++) {
      const { workers } = await cores(async () => {
        const rate = await sow();
        if (slowed) rates.push(rate);
      });
      if (!slowed) loads.push(workers);
      await sleep(2000);
    }
  }
  const load = 100 * SLOWDOWN * percentile(loads, 0.5);
  report('slowed fourfold: the emulator in a sowing', load, '% of real time', { atMost: 100 });
  report('slowed fourfold: a sowing, median', percentile(rates, 0.5), 'frames/s', { atLeast: 50 });
}

async function master({ page, megabytes }) {
  await page.getByRole('button', { name: 'New game' }).tap();
  await sleep(1000);
  await page.getByRole('dialog').getByText('Master').last().tap();
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await sleep(1000);
  await page.locator('[data-hollow="0"]').tap();
  let most = 0;
  for (let ms = 0; ms < MASTER_MS; ms += 500) {
    await sleep(500);
    most = Math.max(most, await megabytes());
  }
  report('memory with master, at its most', most, 'MB', { atMost: 300 });
}

/** Each visit has a browser of its own, so that nothing is cached or compiled yet. */
async function withPage(visit) {
  const browser = await launchChromium({ program: 'chromium' });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
    await page.goto(PAGE.href);
    // The lights come from the emulated pin, so the board has answered its host by then.
    const playableMs = await page.evaluate(`new Promise(function check(resolve) {
      const lit = [...document.querySelectorAll('.glow')].some((glow) => glow.style.opacity > 0);
      if (lit && document.querySelector('[data-hollow="0"] [aria-disabled="false"]')) resolve(performance.now());
      else setTimeout(check, 10, resolve);
    })`);
    const cdp = await browser.newBrowserCDPSession();
    const processes = async () => (await cdp.send('SystemInfo.getProcessInfo')).processInfo;
    await visit({
      page,
      playableMs,
      async cores(work) {
        const ids = (await processes()).map(({ id }) => id);
        const [before, began] = [threadTimes(ids), performance.now()];
        await work();
        const [after, ms] = [threadTimes(ids), performance.now() - began];
        return {
          all: (after.all - before.all) / ms,
          workers: (after.workers - before.workers) / ms,
        };
      },
      /** The page's process, with its share of what the browser's processes have in common. */
      async megabytes() {
        const renderers = (await processes()).filter(({ type }) => type === 'renderer');
        return Math.max(
          ...renderers.map(
            ({ id }) =>
              /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1] * 1.024e-3,
          ),
        );
      },
    });
  } finally {
    await browser.close();
  }
}

/** Milliseconds on a processor so far. */
function threadTimes(processIds) {
  const times = { all: 0, workers: 0 };
  for (const id of processIds)
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const read = (file) => readFileSync(`/proc/${id}/task/${thread}/${file}`, 'utf8');
      const ms = Number.parseInt(read('schedstat'), 10) / 1e6;
      times.all += ms;
      if (read('comm').startsWith('DedicatedWorker')) times.workers += ms;
    }
  return times;
}
