import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage } from '../../../support/app/browser.ts';
import { doubleTap, PHONE } from '../../../support/app/touch.ts';
import { visit } from '../../../support/app/web.ts';
import { waitFor } from '../../../support/cli/cli.ts';
import { startClass } from '../../../support/features/class.ts';

const PROJECTOR = { viewport: { width: 1280, height: 720 }, hasTouch: true };

test('a tournament with a tablet and a wooden board outlasts a kill, and is exported', async () => {
  const room = await startClass();
  const desk = await visit(room.port, { query: room.query });
  await desk.ask({ type: 'teacher.newClass', name: 'Year 4/B' });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const teacher = await openPage(
    browser,
    `http://127.0.0.1:${room.port}/${room.query}#/tournament`,
    PROJECTOR,
  );
  const pairings = teacher.locator('.tournament-pairings button');
  const inSheet = (name) => teacher.getByRole('dialog').getByRole('button', { name, exact: true });
  await teacher.getByRole('link', { name: 'Add pupils to the list' }).waitFor();
  await desk.ask({ type: 'teacher.addPupils', names: ['Ana', 'Ben', 'Chloé', '=Dev'] });
  const tablet = await openPage(
    browser,
    `http://127.0.0.1:${room.port}${new URL(room.link).pathname}`,
    { ...PHONE, reducedMotion: 'reduce' },
  );
  await tablet.locator('.table-badge.in-reach').waitFor();
  await tablet.keyboard.press('Escape');

  await teacher.getByRole('radio', { name: 'Round robin' }).check();
  await teacher.shows('For 4 pupils, that is 3 rounds.');
  await teacher.getByLabel('Seeds in each pit').fill('1');
  await doubleTap(teacher, teacher.button('Start round 1'));
  await tablet.agreesWith({ south: Array(6).fill(1), north: Array(6).fill(1), stores: [0, 0] });
  await pairings.filter({ hasText: 'Any tablet or board' }).click();
  await teacher.getByLabel('Seeds of').first().fill('4');
  await teacher.getByLabel('Seeds of').last().fill('8');
  expect(await teacher.violations()).toEqual([]);
  await teacher.keyboard.press('Enter');
  await teacher.shows('8 seeds');

  await room.restart(async () => {
    await tablet.shows('The teacher cannot see this table');
    await tablet.keyboard.press('Escape');
    // Each key sows that pit of the side to move, if it has seeds.
    await waitFor(async () => {
      for (const pit of '654321') await tablet.keyboard.press(pit);
      const counts = await tablet.locator('.count').allTextContents();
      expect(Number(counts[6]) + Number(counts[13])).toBe(12);
    });
  });
  await waitFor(async () => expect(await teacher.locator('.decided').count()).toBe(2));
  expect(await teacher.violations()).toEqual([]);

  await teacher.button('Start round 2').click();
  await doubleTap(teacher, inSheet('Start round 2'));
  await teacher.button('Start round 3').waitFor();
  await teacher.button('Take back the round').click();
  await inSheet('Take back the round').click();
  await teacher.button('Start round 2').waitFor();

  await teacher.evaluate(() => location.assign('#/results'));
  await teacher.button(/Typed in/).click();
  await teacher.getByRole('radio', { name: 'Draw' }).check();
  await inSheet('Save').click();
  await teacher.shows('drew with');
  expect(await teacher.violations()).toEqual([]);

  await teacher.goBack();
  await teacher.button('Finish').click();
  await inSheet('Finish').click();
  // Which keys were taken decides whether the tablet's game was drawn too.
  await teacher.shows(/wins the tournament!|Joint winners/);
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    teacher.button('Export as CSV').click(),
  ]);
  expect(download.suggestedFilename()).toBe('sowlight-Year-4-B.csv');
  const text = readFileSync(await download.path(), 'utf8');
  const [games, standings, explanation] = text.split('\r\n\r\n').map((part) => part.split('\r\n'));
  expect(games).toHaveLength(3);
  expect(games[1]).toMatch(/,,,"Draw",,"Typed in",1$/);
  const points = standings.slice(2).map((row) => row.split(',')[2]);
  expect(['1 0.5 0.5 0', '0.5 0.5 0.5 0.5']).toContain(points.join(' '));
  expect(standings.join()).toContain(`"'=Dev"`);
  expect(explanation.join()).toContain('Sonneborn-Berger');
});

test('a typed result points out a name that is not on the list, and can be saved all the same', async () => {
  const room = await startClass();
  const desk = await visit(room.port, { query: room.query });
  await desk.ask({ type: 'teacher.addPupils', names: ['Ada', 'Ben K'] });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const address = `http://127.0.0.1:${room.port}/${room.query}#/results`;
  const teacher = await openPage(browser, address, PROJECTOR);
  await teacher.button('Type in a result').click();
  await teacher.getByLabel("South's name").fill('ada ');
  await teacher.getByLabel("North's name").fill('Ben');
  await teacher.shows('Ben is not on the list of pupils.');
  expect(await teacher.getByText('is not on the list').count()).toBe(1);
  await teacher.getByRole('radio', { name: 'Draw' }).check();
  await teacher.button('Save').click();
  await teacher.shows('drew with');
});
