// Takes the manual's screenshots of the built app. `npm run pictures -- NAME…` takes only those.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../support/app/browser.ts';
import { CLI } from '../support/cli/cli.ts';
import { freePort } from '../support/mqtt/mosquitto.ts';
import { SITE_FILE } from '../support/site/site.ts';

const PHONE = { width: 360, height: 740 };
const TABLET = { width: 900, height: 600 };
/** A game of Kalah between Frog and Casual. */
const GAME = '3 5 4 6 1 4 1 2 6 4 6 5 5 3 6 4 4 1 2 3 1 5 1 6';

const browser = await launchChromium();
const stops: (() => Promise<void>)[] = [];

async function open(url: string, viewport = TABLET, locale = 'en'): Promise<Page> {
  const page = await browser.newPage({ viewport, locale, reducedMotion: 'reduce' });
  stops.push(() => page.close());
  await page.goto(url);
  return page;
}

/** Starts the program in an empty home folder, on loopback. Gives what it prints up to `last`. */
async function start(args: string[], last: RegExp, input = ''): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), 'sowlight-'));
  const child = spawn(process.execPath, [CLI, ...args, '--web', '0'], {
    env: { ...process.env, SOWLIGHT_HOME: home, SOWLIGHT_MQTT_PORT: String(await freePort()) },
  });
  child.stdin.write(input);
  const closed = once(child, 'close');
  stops.push(async () => {
    child.kill();
    await closed;
    rmSync(home, { recursive: true });
  });
  let printed = '';
  return new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(printed)));
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        printed += text;
        if (last.test(printed)) resolve(printed);
      });
  });
}

const PLAY = ['play', '--no-board', '--first', 'south'];

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).and(page.locator(':not(.settling)')).click();
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const pit = (page: Page, number: number) => page.locator(`[data-hollow="${number - 1}"]`);

const PICTURES: Record<string, () => Promise<Page>> = {
  async app() {
    const page = await open(SITE_FILE);
    await press(page, 'Play the computer');
    await shows(page, 'Your turn.');
    await pit(page, 3).hover();
    await shows(page, /^again$/);
    return page;
  },
  async opponents() {
    const page = await open(SITE_FILE, PHONE);
    await press(page, 'Play the computer');
    await press(page, 'New game');
    await shows(page, 'Who will you play?');
    return page;
  },
  async puzzle() {
    const page = await open(`${SITE_FILE}#/puzzles/captures-7`, PHONE);
    await pit(page, 1).waitFor();
    return page;
  },
  async invent() {
    const page = await open(`${SITE_FILE}#/invent`);
    await shows(page, 'Test these rules');
    return page;
  },
  async fairness() {
    const page = await open(`${SITE_FILE}#/invent`);
    await page.getByLabel('Picks them up and sows on').check();
    await page.getByLabel('Never').check();
    await page.getByText('Test these rules').click();
    await shows(page, 'Show me how');
    await page.getByRole('button', { name: 'Stop' }).waitFor({ state: 'hidden', timeout: 120_000 });
    return page;
  },
  async review() {
    const address = /The app is at (\S+)\s/;
    const printed = await start(PLAY, address, `${GAME.replaceAll(' ', '\n')}\n`);
    const page = await open(address.exec(printed)[1], { width: 680, height: 860 });
    await shows(page, 'Rematch');
    await page.getByRole('link', { name: 'Games' }).click();
    await page.locator('.tile').getByText('Review').first().click();
    await page.getByText('The red dots').waitFor({ timeout: 120_000 });
    await press(page, 'Next mistake');
    await shows(page, 'was better');
    return page;
  },
  async invite() {
    const guest = ['--mqtt', 'embedded', '--north', 'remote'];
    const proxy = ['--public-address', 'https://sowlight.example/'];
    const printed = await start([...PLAY, ...guest, ...proxy], /token=\w+\n/);
    const [, local] = /finds it at:\s(\S+)/.exec(printed);
    const page = await open(local + /\?token=\w+/.exec(printed)[0], PHONE);
    await press(page, 'Invite');
    await page.getByRole('img', { name: 'QR code' }).first().waitFor();
    return page;
  },
  async class() {
    const printed = await start(['class'], /for you alone: \S+\n/);
    const teacher = await open(/for you alone: (\S+)/.exec(printed)[1]);
    await press(teacher, 'New class');
    await teacher.getByLabel("The class's name").fill('Year 4');
    await press(teacher, 'Start the class');
    const pairs = [
      ['Ada', 'Ben', 3],
      ['Chloé', 'Dev', 5],
      ['Ema', 'Femi', 1],
    ] as const;
    for (const [south, north, first] of pairs) {
      const table = await open(/or open (\S+)/.exec(printed)[1]);
      await table.getByLabel("South's name").fill(south);
      await table.getByLabel("North's name").fill(north);
      await press(table, 'Save');
      await table.getByRole('dialog').waitFor({ state: 'hidden' });
      await pit(table, first).click({ delay: 100 });
      await shows(teacher, south);
    }
    await press(teacher, 'Put the code away');
    return teacher;
  },
  async languages() {
    const page = await open(`${SITE_FILE}#/learn`, PHONE, 'es');
    await page.getByRole('heading').first().waitFor();
    return page;
  },
};

const names = process.argv.slice(2);
try {
  for (const name of names.length > 0 ? names : Object.keys(PICTURES)) {
    const page = await PICTURES[name]();
    // Seeds and sheets come to rest.
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 62 });
    for (const stop of stops.splice(0).reverse()) await stop();
  }
} finally {
  for (const stop of stops.reverse()) await stop();
  await browser.close();
}
