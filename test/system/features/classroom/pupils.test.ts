import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage } from '../../../support/app/browser.ts';
import { startClass } from '../../../support/features/class.ts';

test("the teacher adds a class's list, tells two pupils apart, and changes the list", async () => {
  const room = await startClass();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await openPage(browser, `http://127.0.0.1:${room.port}/${room.query}#/pupils`);
  const choose = (name, buffer) =>
    page.getByLabel('Choose a file').setInputFiles({ name, buffer, mimeType: 'text/csv' });
  const pupil = (name) => page.getByRole('group', { name, exact: true });
  const sheet = page.getByRole('dialog');

  await choose('5B.xlsx', Buffer.from('PK\x03\x04\x00\xff\xfe', 'latin1'));
  await page.shows('copy the column of names and paste it');
  const csv = '\ufeffSurname;Forename;Parent\r\nLi;Sam;Jo\r\nLI;SAM;Al\r\nRoy;Léa;Mo\r\nTotal;3;';
  await choose('5B.csv', Buffer.from(csv, 'utf16le'));
  await page.shows('2 names need a change first.');
  await page.shows('Total · 3');
  expect(await page.violations()).toEqual([]);
  await page.button('Add 3 pupils').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' B\n');
  await pupil('Sam Li B').waitFor();

  await page.getByLabel('Names', { exact: true }).fill('Roy\tLéa\nByron\tAda');
  await page.button('Read the names').click();
  await sheet.getByLabel('Léa · Ada').check();
  await sheet.getByRole('group', { name: 'Surnames' }).getByLabel('Roy · Byron').check();
  await page.shows('on the list already');
  await page.button('Add 1 pupil').click();

  await pupil('Ada Byron').getByLabel('Absent').click();
  await page.shows('4 pupils, 1 absent');
  await pupil('SAM LI').getByText('Rename').click();
  await page.getByLabel("The pupil's name").fill('léa roy');
  await page.keyboard.press('Enter');
  await page.shows('Another pupil is called léa roy.');
  await page.getByLabel("The pupil's name").fill('Sam Li');
  await page.keyboard.press('Enter');
  await pupil('Sam Li').getByText('Remove').click();
  await sheet.getByRole('button', { name: 'Remove' }).click();
  await page.shows('3 pupils, 1 absent');
  expect(await page.violations()).toEqual([]);
  await page.button('Remove all').click();
  await sheet.getByRole('button', { name: 'Remove' }).click();
  await page.shows('No pupils yet');
});
