import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, openTab } from '../../../support/app/browser.ts';
import { doubleTap, PHONE } from '../../../support/app/touch.ts';
import { waitFor } from '../../../support/cli/cli.ts';
import { startClass } from '../../../support/features/class.ts';

const OPENING = { south: Array(6).fill(4), north: Array(6).fill(4), stores: [0, 0] };
const AFTER_3 = { south: [4, 4, 0, 5, 5, 5], north: Array(6).fill(4), stores: [1, 0] };
const LAST_MOVE = '0,0,0,0,0,1/1,0,0,0,0,0 25-21 south';
const BEFORE_LAST = { south: [0, 0, 0, 0, 0, 1], north: [1, 0, 0, 0, 0, 0], stores: [25, 21] };

/** Chromium takes any name but localhost for another computer, and so for no secure context. */
async function openClass() {
  const room = await startClass(['--public-address', 'http://desk.test/']);
  const rule = `MAP desk.test 127.0.0.1:${room.port}`;
  const browser = await launchChromium({ args: [`--host-resolver-rules=${rule}`] });
  onTestFinished(() => browser.close());
  return Object.assign(room, {
    open: (url, options) => openPage(browser, url, options),
    async openTable() {
      const page = await openPage(browser, room.link, PHONE);
      await page.locator('.table-badge.in-reach').waitFor();
      return page;
    },
  });
}

const tileOf = (teacher, title) => teacher.locator('.wall-tile', { hasText: title });
const countsOn = async (tile) => (await tile.locator('.count').allTextContents()).join(' ');

async function sendLastMove(teacher) {
  await teacher.button('Send a game').click();
  await teacher.getByText('A position as text').click();
  await teacher.getByLabel('As text', { exact: true }).fill(LAST_MOVE);
  await teacher.button('Send to every table').click();
}

test('over plain HTTP, each browser has a table of its own, and comes back to it', async () => {
  const room = await openClass();
  const teacher = await room.open(room.teachersLink);
  await teacher.getByRole('img', { name: 'QR code' }).waitFor();
  const [one, other] = [await room.openTable(), await room.openTable()];
  expect(await one.evaluate(() => isSecureContext)).toBe(false);
  await one.agreesWith(OPENING);
  await one.pit('south', 3).tap();
  await one.agreesWith(AFTER_3);

  await one.button(/Names$/).tap();
  await one.getByLabel("This table's name").fill('<b>Owls</b>');
  await one.getByLabel("South's name").fill('Zoë');
  expect(await one.violations()).toEqual([]);
  await doubleTap(one, one.button('Save'));
  const tile = tileOf(teacher, '<b>Owls</b>');
  await tile.getByText('Zoë').waitFor();
  expect(await countsOn(tile)).toBe('4 4 0 5 5 5 1 4 4 4 4 4 4 0');

  await one.reload();
  await one.agreesWith(AFTER_3);
  await one.shows('Zoë (South) to move');
  const second = await openTab(one.context(), room.link);
  await one.button('Play here').waitFor();
  await second.pit('south', 1).tap();
  await waitFor(async () => expect(await countsOn(tile)).toBe('0 5 1 6 6 5 1 4 4 4 4 4 4 0'));
  await tile.getByText('Playing').waitFor();
  expect(await teacher.locator('.wall-tile').count()).toBe(2);
  await other.agreesWith(OPENING);
  expect([await second.violations(), await teacher.violations()]).toEqual([[], []]);

  await tile.getByRole('link').click();
  await teacher.shows('Player 2 (North) to move');
});

test("the teacher's page directs every table, and its results outlast an outage", async () => {
  const room = await openClass();
  const teacher = await room.open(room.teachersLink);
  const [one, other] = [await room.openTable(), await room.openTable()];
  await one.button(/Names$/).tap();
  await one.getByLabel("South's name").fill('=1+1');
  await one.button('Save').tap();
  await teacher.shows('=1+1');

  await other.getByRole('link', { name: 'Learn' }).tap();
  await other.button('Take the five-minute lesson').tap();
  await other.shows('Lesson 1 of');
  await teacher.getByLabel('Hints').click();
  await teacher.getByLabel('Take-backs').click();
  await sendLastMove(teacher);
  for (const page of [one, other]) await page.agreesWith(BEFORE_LAST);
  await one.shows('The teacher has sent a new game');
  await one.getByRole('button', { name: 'Hint', disabled: true }).dispatchEvent('click');
  await one.shows('The teacher has switched hints off');
  await other.pit('south', 6).tap();
  await teacher.shows('Results (1)');
  await other.getByRole('button', { name: 'Undo', disabled: true }).waitFor();

  await room.restart(async () => {
    await one.shows('The teacher cannot see this table');
    await teacher.shows('nothing here is live');
    await one.pit('south', 6).tap();
    await one.shows('=1+1 wins');
  });
  await one.getByText('The teacher cannot see this table').waitFor({ state: 'detached' });
  await teacher.shows('2 finished');
  expect(await teacher.getByLabel('Hints').isChecked()).toBe(false);
  await teacher.getByRole('link', { name: 'Results (2)' }).click();
  await teacher.getByRole('row', { name: '=1+1 1 0 1' }).waitFor();
  expect(await teacher.violations()).toEqual([]);
  const download = teacher.waitForEvent('download');
  await teacher.button('Export as CSV').click();
  const rows = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(rows).toHaveLength(4);
  expect(rows[2]).toMatch(/,"'=1\+1","Player 2",26,22,"'=1\+1",1,$/);

  await teacher.button('Clear').click();
  await teacher.getByRole('dialog').getByRole('button', { name: 'Clear' }).click();
  await teacher.shows('There are none yet');
});

test('the bare address leads to a table that asks for the key, and again once that is renewed', async () => {
  const room = await openClass();
  const teacher = await room.open(room.teachersLink);
  const page = await room.open(room.teachersLink.replace(/token=\w+/, 'token=guess'), PHONE);
  await page.shows("Only the teacher's link");
  await page.getByRole('link', { name: 'Play at a table of your own' }).tap();
  const enter = async (key) => {
    await page.getByLabel('Type the key').fill(key);
    await page.keyboard.press('Enter');
  };
  await enter('wrong');
  await page.shows("That is not this class's key");
  expect(await page.violations()).toEqual([]);
  await page.keyboard.press('Escape');
  await page.agreesWith(OPENING);
  await page.pit('south', 3).click();
  await page.agreesWith(AFTER_3);
  await page.button('Type the key').click();
  await enter(` ${room.key.toUpperCase()} `);
  await page.locator('.table-badge.in-reach').waitFor();
  await page.goto('http://desk.test/table');
  await page.locator('.table-badge.in-reach').waitFor();

  await teacher.button('Join code').click();
  await teacher.button('New link').click();
  await teacher.shows('every table will ask for the new key');
  await teacher.button('New link').click();
  const link = teacher.getByRole('dialog').getByRole('link').filter({ hasNotText: room.key });
  await enter((await link.textContent()).slice(-8));
  await teacher.locator('.wall-tile').waitFor();
  await page.agreesWith(AFTER_3);
});
