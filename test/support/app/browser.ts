import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { startCli, waitFor } from '../cli/cli.ts';

/** This only catches a hang. */
const PATIENCE_MS = 60_000;

/**
 * The headless shell is Chromium's engine without its windows, which take a second of processor time
 * for each profile. Pass `program: 'chromium'` for what only the whole browser has. With a
 * `profile` folder, it gives that profile, whose storage is on the disk and not in memory.
 */
export function launchChromium({
  program = 'chromium-headless-shell',
  args = [],
  profile,
  ...options
} = {}) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!executablePath) throw new Error(`These tests need ${program} on the PATH.`);
  const all = {
    executablePath,
    env: { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'fonts.conf') },
    args: ['--disable-gpu', '--disable-quic', ...args],
    ...options,
  };
  return profile ? chromium.launchPersistentContext(profile, all) : chromium.launch(all);
}

/** Starts a host that prints JSON and serves the app, and waits for its address and its board. */
export async function startHost(args, options) {
  const host = startCli(
    [...args, '--json', ...(args.includes('--web') ? [] : ['--web', '0'])],
    options,
  );
  const url = await waitFor(() => /The app is at (\S+)/.exec(host.stderr)[1]);
  await host.until(({ board }) => board !== 'searching');
  return Object.assign(host, { url });
}

/**
 * A browser profile of its own, whose pages share their storage. The test fails if one of them logs
 * an error, a refusal by the content security policy included.
 */
export async function openProfile(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on(
    'console',
    (message) =>
      message.type() === 'error' &&
      !message.text().startsWith('WebSocket') &&
      errors.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return Object.assign(context, { errors });
}

export async function openPage(browser, url, options = {}) {
  return openTab(await openProfile(browser, options), url);
}

export async function openTab(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  return Object.assign(page, {
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
    // Playwright's own wait soon looks only twice a second.
    shows: (text) =>
      vi.waitFor(
        async () =>
          expect(await page.getByText(text).first().isVisible(), `The page shows ${text}`).toBe(
            true,
          ),
        { interval: 50, timeout: PATIENCE_MS },
      ),
    pit: (side, pit) => page.locator(`[data-hollow="${(side === 'south' ? -1 : 6) + pit}"]`),
    /** Waits until the board is drawn as this state has it. */
    agreesWith: ({ south, north, stores }) =>
      waitFor(async () =>
        expect((await page.locator('.count').allTextContents()).map(Number)).toEqual([
          ...south,
          stores[0],
          ...north,
          stores[1],
        ]),
      ),
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(async () => {
        // A colour that is halfway through a transition would be judged as if it stayed so.
        const still = new CSSStyleSheet();
        still.replaceSync('*, ::before, ::after { transition: none !important }');
        document.adoptedStyleSheets = [still];
        return window.axe.run().finally(() => (document.adoptedStyleSheets = []));
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
  });
}
