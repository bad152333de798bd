import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, startHost } from '../support/browser.ts';
import { tempFolder, waitFor } from '../support/cli.ts';
import { PHONE } from '../support/touch.ts';

const PLAY = ['play', '--no-board', '--pace', '400'];

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const choice = (page, group, label) =>
  page.getByRole('group', { name: group, exact: true }).getByLabel(label, { exact: true });

test('a rule set is kept across a restart, and edited and deleted for a second screen too', async () => {
  const home = tempFolder();
  const before = await startHost(PLAY, { home });
  const first = await openPage(browser, `${before.url}#/invent`, PHONE);
  await first.getByLabel('Name', { exact: true }).fill('Quick <b>');
  await first.getByLabel('More than half').tap();
  await first.button('Try them').tap();
  await before.until(({ rules }) => rules.majority);
  await first.button('New game').tap();
  await choice(first, 'Rules', 'Kalah').tap();
  await first.button('Start').tap();
  expect((await before.until(({ rules }) => rules.name === 'kalah')).rules.majority).toBe(false);
  await first.close();
  await before.stop();

  const host = await startHost(PLAY, { home });
  const page = await openPage(browser, `${host.url}#/invent`, PHONE);
  const other = await openPage(browser, host.url, PHONE);
  await other.button('New game').tap();
  await choice(other, 'Rules', 'Quick <b>').waitFor();
  await page.button('Edit Quick <b>').tap();
  await page.getByLabel('Name', { exact: true }).fill('Quicker');
  await page.button(/^Rename/).tap();
  await choice(other, 'Rules', 'Quicker').waitFor();
  expect(await choice(other, 'Rules', 'Quick <b>').count()).toBe(0);
  expect([...(await page.violations()), ...(await other.violations())]).toEqual([]);
  await page.button('Delete Quicker').tap();
  await page.button('Delete').tap();
  await choice(other, 'Rules', 'Quicker').waitFor({ state: 'detached' });
});

test('the editor keeps its position, names its rules and seats a computer', async () => {
  const host = await startHost(PLAY);
  const page = await openPage(browser, `${host.url}#/invent`, PHONE);
  const position = '1,2,3,4,5,6/1,1,1,1,1,1 0-0 south';
  await page.getByLabel('As text').fill(position);
  await page.shows('played under these rules: kalah, 4 seeds.');
  await page.getByLabel('Seeds in each pit').fill('6');
  await choice(page, 'North is', 'Casual').tap();
  await choice(page, 'Played under', 'Relay').tap();
  await page.reload();
  await page.shows('played under these rules: relay, 4 seeds.');
  expect(await page.getByLabel('As text').inputValue()).toBe(position);
  await page.button('Play from here').tap();
  expect(await host.until(({ south }) => south[5] === 6)).toMatchObject({
    rules: { name: 'relay' },
    seats: { north: { kind: 'casual' } },
  });
});

test('the same command resumes what was chosen, Redo restores it, and a game set aside is told of', async () => {
  const home = tempFolder();
  const args = [...PLAY, '--north', 'beginner', '--first', 'north'];
  const before = await startHost(args, { home });
  const first = await openPage(browser, before.url, PHONE);
  await before.until(({ ply, toMove }) => ply > 0 && toMove === 'south');
  await waitFor(async () => expect(await first.button('Undo').isDisabled()).toBe(true));
  await first.button('New game').tap();
  expect(await first.getByLabel('Rock-paper-scissors').count()).toBe(0);
  await choice(first, 'North is', 'Casual').tap();
  await choice(first, 'Who starts', 'South').tap();
  for (const [width, height] of [
    [740, 360],
    [360, 740],
  ]) {
    await first.setViewportSize({ width, height });
    const box = await first.button('Start').boundingBox();
    expect(box.y + box.height).toBeLessThan(height);
  }
  await first.button('Start').tap();
  await first.shows('The unfinished game is set aside');
  await waitFor(() => expect(before.stderr).toContain('The unfinished game is set aside'));
  await first.close();
  before.send(1);
  const played = await before.until(
    ({ ply, toMove, seats }) => ply > 1 && toMove === 'south' && seats.north.kind === 'casual',
  );
  await before.stop();

  const host = await startHost(args, { home });
  const page = await openPage(browser, host.url, PHONE);
  await page.agreesWith(played);
  await page.button('Undo').tap();
  await page.shows('taken back');
  await page.button('Redo').tap();
  await page.agreesWith(played);
  await page.close();
  await host.stop();

  const next = await startHost([...PLAY, '--seeds', '3'], { home });
  await (await openPage(browser, next.url, PHONE)).shows('The unfinished game is set aside');
});
