import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { parsePosition } from '../../../../host/engine/index.ts';
import { launchChromium } from '../../../support/app/browser.ts';
import { gamesAmong, platformsIn } from '../../../support/app/platforms.ts';
import { PHONE } from '../../../support/app/touch.ts';
import { waitFor } from '../../../support/cli/cli.ts';
import { idAt, recordText, resignedText } from '../../../support/store/records.ts';

const browser = await launchChromium();
afterAll(() => browser.close());
const platforms = platformsIn(browser);
const [node] = platforms;

const PLAY = ['play', '--no-board'];
const upload = (page, text, name = 'game.txt') =>
  page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Runs in the page: the labels that reach into their button's padding, and a row that is too long. */
function spillsIn(row) {
  const spills = [row, ...row.children].filter((each) => {
    const contents = document.createRange();
    contents.selectNodeContents(each);
    const room = each.clientWidth - 2 * Number.parseFloat(getComputedStyle(each).paddingLeft);
    return contents.getBoundingClientRect().width > room + 1;
  });
  return spills.map((each) => each.textContent);
}

describe.each(platforms)('$name', (platform) => {
  test('the list shows damage, keeps its place, deletes once, and owns up to an outage', async () => {
    // Few seeds are quick to draw.
    const start = parsePosition('1,0,1,0,0,0/1,1,0,0,0,0 0-0 south');
    const fileAt = (hour) => `games/${idAt(hour)}.txt`;
    const files = { [fileAt(33)]: 'junk' };
    for (let hour = 0; hour < 33; hour++) {
      const south = { name: `${hour % 2 ? 'Ada' : 'Zoë'} ${hour}` };
      files[fileAt(hour)] = recordText({ id: idAt(hour), start, south });
    }
    const { host, page } = await platform.open(PLAY, { ...PHONE, hash: '#/games', files });
    const exists = async (hour) => fileAt(hour) in (await host.files());
    await page.shows('A damaged game');
    await page.getByLabel('Search the games').fill('zoe');
    await page.waitForURL(/search=zoe/);
    await page.button('Older games').tap();
    const tile = page.getByRole('listitem').filter({ hasText: 'Zoë 2 vs' });
    const link = tile.getByRole('link', { name: 'Review' });
    await link.tap();
    await page.button('Previous move').waitFor();
    await page.goBack();
    await link.waitFor();
    const { y } = await link.boundingBox();
    expect([y > 0 && y < 740, await page.getByLabel('Search the games').inputValue()]).toEqual([
      true,
      'zoe',
    ]);

    const other = platform.isNode ? await host.openScreen(new URL(page.url()).hash) : page;
    await other.shows('Zoë 2 vs');
    await tile.getByRole('button', { name: 'Delete' }).tap();
    expect([await exists(2), await page.violations()]).toEqual([true, []]);
    await page.button('Delete for good').tap();
    await waitFor(async () => expect(await other.getByText('Zoë 2 vs').count()).toBe(0));
    expect(await Promise.all([0, 2, 4].map(exists))).toEqual([true, false, true]);

    if (!platform.isNode) return;
    await host.stop();
    await other.shows('so the saved games are too');
  });

  test('one Import takes several files, ten tiles fit a laptop, and any of their words is found', async () => {
    const viewport = { width: 1280, height: 720 };
    const { host, page } = await platform.open(PLAY, { viewport, hash: '#/games' });
    const north = { name: 'Master', kind: 'master' };
    // More than a Node host lets a page send at once.
    const games = Array.from({ length: 70 }, (_, hour) => [
      `games/${hour}.txt`,
      strToU8(recordText({ id: idAt(hour), north })),
    ]);
    const files = {
      backup: zipSync(Object.fromEntries(games)),
      game: resignedText({ id: idAt(70), south: { name: "O'Neil" }, moves: [] }, 'north'),
      'Quick.txt': 'seeds: 3',
      'notes.txt': 'Buy milk',
    };
    await page.getByLabel('Import', { exact: true }).setInputFiles(
      Object.entries(files).map(([name, contents]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(contents),
      })),
    );
    for (const said of ['70 games have', 'The game has been', '“Quick” have', 'not a game or'])
      await page.shows(said);
    expect(await page.violations()).toEqual([]);
    await page.button('Close').click();
    const tiles = page.locator('.saved-game');
    await page.shows("O'Neil gave up");
    const { y, height } = await tiles.nth(9).boundingBox();
    expect(y + height).toBeLessThanOrEqual(720);

    await page.getByLabel('Search the games').fill('o’neil vs Player 2 kalah');
    await waitFor(async () => expect(await tiles.count()).toBe(1));
    await page.getByRole('link', { name: 'Review' }).click();
    await page.button('Play on from here').click();
    await host.until(({ seats, over }) => seats.south.name === "O'Neil" && !over);
  });
});

test('an .ogn file is imported once, fits a phone, and is exported again', async () => {
  const sample = readFileSync(new URL('../../../data/short-game.ogn', import.meta.url), 'utf8');
  const resigned = sample.replace(' 8. A c+6', '').replace('Kofi', '<i>Kofi');
  const { host, page } = await node.open(PLAY, { ...PHONE, hash: '#/games' });
  await upload(page, sample.replace('b+2', 'b+3'), 'club.ogn');
  await page.shows('Line 8: Move 6 (b): It is marked +3');
  await page.button('Close').tap();
  await upload(page, Buffer.alloc(40_000, 0xff), 'photo.ogn');
  await page.shows('Save it as plain text');
  await page.button('Close').tap();
  for (const text of [resigned, resigned.replaceAll('\n', '\r\n')]) {
    await page.evaluate(() => location.assign('#/games'));
    await upload(page, text, 'club.ogn');
    await page.shows('Zoë gave up');
  }
  await page.shows('so <i>Kofi won');
  await waitFor(async () =>
    expect(gamesAmong(await host.files()).filter((id) => id.startsWith('20240309'))).toHaveLength(
      1,
    ),
  );
  await page.locator('.chart').waitFor();
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
    0,
  );
  expect(await page.violations()).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.button('Save as .ogn').tap(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.ogn$/);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"<i>Kofi".*7\. F d\+9 0-1\n$/s);
});

test('an import says what was lost, and the review steps, fits, and plays on before a mistake', async () => {
  const { host, page } = await node.open(PLAY, { ...PHONE, hash: '#/games' });
  await upload(page, recordText());
  await page.shows('It stops after move 1');
  await page.getByRole('link', { name: 'All games' }).tap();
  const record = recordText({
    id: idAt(1),
    south: { name: 'W'.repeat(40) },
    north: { name: 'Beginner', kind: 'beginner' },
    start: parsePosition('2,1,0,1,2,1/1,2,0,2,2,0 18-16 south'),
    moves: [4, 1],
  });
  await upload(page, record + '\0'.repeat(30_000));
  await page.shows('30,000 NUL characters');
  await page.button('Next mistake').tap();
  await page.shows('Pit 2 was better, by 18 seeds.');
  await page.agreesWith({ south: [2, 1, 0, 1, 2, 1], north: [1, 2, 0, 2, 2, 0], stores: [18, 16] });
  expect(await page.pit('south', 2).textContent()).toContain('better');
  for (const [width, height] of [
    [740, 360],
    [900, 600],
    [1024, 640],
    [1024, 768],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await waitFor(async () =>
      expect(await page.locator('.one-row').evaluate(spillsIn)).toEqual([]),
    );
    await waitFor(async () =>
      expect(
        await page
          .locator('main')
          .evaluate((main) => [
            main.scrollWidth - main.clientWidth,
            main.scrollHeight - main.clientHeight,
          ]),
      ).toEqual([0, 0]),
    );
  }
  expect(await page.locator('.plot b').allTextContents()).toEqual([
    '↑ Beginner is ahead',
    `↓ ${'W'.repeat(40)} is ahead`,
  ]);
  expect(await page.violations()).toEqual([]);
  await page.getByRole('link', { name: 'Find the better move' }).tap();
  await page.shows('Find the best move.');
  await page.locator('html:not(.just-changed)').waitFor();
  await page.getByRole('link', { name: 'Your game, move 1' }).tap();
  await page.button('Next mistake').tap();
  await page.shows('Pit 2 was better, by 18 seeds.');
  await page.button('Play on from here').tap();
  await page.shows('Pit 2 is the better move here.');
  expect(await host.until(({ stores }) => stores[0] === 18)).toMatchObject({
    ply: 0,
    seats: { north: { kind: 'beginner' } },
  });
});

test('the review of the game in play follows it, and exports all of it', async () => {
  const { host, page } = await node.open([...PLAY, '--first', 'south', '--seeds', '2'], PHONE);
  const press = async (key, ply) => {
    await page.keyboard.press(key);
    const state = await host.until((state) => state.ply === ply);
    await page.agreesWith(state);
    return state;
  };
  await page.agreesWith(host.state);
  const { game } = await press('1', 1);
  const review = await host.openScreen(`#/games/${game}`);
  await review.shows('This game is not finished.');
  await review.agreesWith(await press('1', 2));
  await review.button('Previous move').click();
  await press('2', 3);
  await review.shows('2 of 3');
  await page.keyboard.press('u');
  await review.shows('2 of 2');
  await review.locator('.chart').waitFor();
  const [download] = await Promise.all([
    review.waitForEvent('download'),
    review.button('Export').click(),
  ]);
  const record = readFileSync(await download.path(), 'utf8');
  expect(record).toMatch(/move: 1\nmove: 1\nmove: 2\nundo: 1 move\n$/);

  await review.getByRole('link', { name: 'All games' }).click();
  await upload(review, `${record}move: 3\n`);
  await review.shows('later moves have been added');
  await page.agreesWith(await host.until(({ revision }) => revision === 5));
});
