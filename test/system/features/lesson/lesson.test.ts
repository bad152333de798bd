import { afterAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../../support/app/browser.ts';
import { gamesAmong, platformsIn } from '../../../support/app/platforms.ts';
import { PHONE } from '../../../support/app/touch.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

const SIM = ['sim', '--first', 'south'];

describe.each(platformsIn(browser))('$name', (platform) => {
  test.each([
    [['--rules', 'kalah', '--pie'], [5, 4, 2, 6, 5], 'The pie rule'],
    [['--rules', 'relay', '--majority'], [5, 4, 1, 6, 6], 'More than half'],
  ])(
    'the lesson teaches %j through the firmware, and gives the table back',
    async (rules, pits, last) => {
      const { host, page } = await platform.open(
        [...SIM, ...rules, '--north', 'casual', '--pace', '400'],
        { ...PHONE, hash: '#/learn' },
      );
      const table = async () => ({ state: host.state, games: gamesAmong(await host.files()) });
      const before = await table();
      await page.button('Take the five-minute lesson').tap();
      await page.shows('Lesson 1 of 5');
      await page.pit('south', 1).tap();
      await page.shows('Not that one');
      await page.button('Set it up again').tap();
      for (const [index, pit] of pits.entries()) {
        await page.shows(`Lesson ${index + 1} of 5`);
        await page.pit('south', pit).and(page.locator('.mark-attention')).tap();
        if (index === 4) await page.shows(last);
        if (index === 4 && rules.includes('--pie')) await page.button('Swap sides').tap();
        await page.locator('button.primary', { hasText: /Next|Back to the game/ }).tap();
      }
      await page.button('New game').waitFor();
      expect(await table()).toEqual(before);
      await page.getByText('A lesson is using the board').waitFor({ state: 'hidden' });
      await page.pit('south', 3).tap();
      await host.until(({ ply }) => ply > 0);
    },
  );

  test.each([
    ['button', 'Stop the lesson'],
    ['link', 'Play'],
  ])(
    'a lesson outlasts a reload, leaves another screen its game, and ends by the %s "%s"',
    async (role, name) => {
      const { host, page } = await platform.open([...SIM, '--pace', '400'], {
        ...PHONE,
        hash: '#/learn',
      });
      const other = platform.isNode ? await host.openScreen() : page;
      await page.button('Take the five-minute lesson').tap();
      await page.button('Next').tap();
      await page.shows('Lesson 2 of 4');
      if (platform.isNode) {
        await other.shows('A lesson is using the board.');
        await other.pit('south', 1).tap();
        await other.agreesWith(await host.until(({ ply }) => ply === 1));
      }
      await page.reload();
      await page.shows('Lesson 2 of 4');
      await page.getByRole(role, { name, exact: true }).tap();
      await page.agreesWith(host.state);
      await other.getByText('A lesson is using the board.').waitFor({ state: 'hidden' });
    },
  );
});
