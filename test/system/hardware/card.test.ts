import { afterAll, expect, test } from 'vitest';
import { cardFile } from '../../../hardware/card/card.ts';
import { LOCALES } from '../../../host/words/locales.ts';
import { launchChromium, openPage } from '../../support/app/browser.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

test.each(LOCALES)(
  'on the card in %s, each line fits its box and the page, and covers no other',
  async (locale) => {
    const page = await openPage(browser, cardFile(locale).href);
    const faults = await page.evaluate(() => {
      const { width, height } = document.documentElement.viewBox.baseVal;
      const lines = [...document.querySelectorAll('[data-room]')].map((line) => ({
        line,
        box: line.getBBox(),
      }));
      // A line's box is taller than its letters.
      const overlap = (a, b) =>
        Math.min(a.x + a.width, b.x + b.width) > Math.max(a.x, b.x) &&
        Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
      return lines
        .filter(
          ({ line, box }, index) =>
            box.width > Number(line.dataset.room) + 0.5 ||
            box.x + box.width > width - 8 ||
            box.y + box.height > height - 8 ||
            lines.slice(0, index).some((other) => overlap(box, other.box)),
        )
        .map(({ line }) => line.textContent);
    });
    expect(faults).toEqual([]);
  },
);
