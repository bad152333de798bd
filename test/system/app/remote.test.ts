import mqtt from 'mqtt';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { snapshotOf } from '../../../host/table/snapshot.ts';
import { launchChromium, openPage, startHost } from '../../support/app/browser.ts';
import { showWorkbench, startGame } from '../../support/app/sheets.ts';
import { PHONE } from '../../support/app/touch.ts';
import { CONFINED, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import { openTerminal } from '../../support/cli/tmux.ts';
import { inviteOf, openBroker } from '../../support/mqtt/mqtt-clients.ts';
import { makeTable } from '../../support/table.ts';

const PLAY = ['play', '--no-board', '--pace', '400'];

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const gone = (page, text) => page.getByText(text).waitFor({ state: 'hidden' });
const appOf = async (cli) =>
  `http://127.0.0.1:${await waitFor(() => /is at http:\S+:(\d+)/.exec(cli.stderr)[1])}/`;

test("a guest's page waits for the table, outlives its host, and knows a void invite", async () => {
  const { url } = await openBroker();
  const home = tempFolder();
  const args = [...PLAY, '--mqtt', url, '--table', 'den', '--north', 'remote', '--first', 'north'];
  const first = await startHost(args, { home });
  const invite = await inviteOf(first);
  await first.stop();

  const guest = startCli(['join', invite, '--json', '--web', '0', '--pace', '400']);
  const app = await appOf(guest);
  const page = await openPage(browser, app, PHONE);
  await page.shows('Waiting for the table "den"');
  expect([(await fetch(`${app}api/state`)).status, await page.violations()]).toEqual([503, []]);
  const second = await startHost(args, { home });
  await page.shows('turn.');

  await second.stop('SIGKILL');
  await page.shows('Player 1 is away.');
  await page.pit('north', 1).tap();
  await page.shows('The other board is away');
  const third = await startHost(args, { home });
  await waitFor(async () => expect(await page.getByText('away').count()).toBe(0));
  // The host may be back so soon that the same pit again would be a double tap.
  await page.pit('north', 2).tap();
  await page.agreesWith(await third.until(({ ply }) => ply === 1));

  await third.stop();
  await startHost([...args, '--new'], { home });
  await guest.until(({ unseated }) => unseated === 'void');
  await page.reload();
  await page.shows('does not know this invite');
  expect(await page.getByText('away').count()).toBe(0);
  expect(guest.stderr).toContain('does not know this invite');
  await page.goto(await appOf(startCli(['join', invite, '--web', '0'])));
  await page.shows('does not know this invite');
});

test("a host gives a guest's seat to a computer, and back, from its page", async () => {
  const { url } = await openBroker();
  const host = await startHost([...PLAY, '--mqtt', url, '--first', 'south']);
  const page = await openPage(browser, host.url, PHONE);
  const seat = (opponent) => startGame(page, { opponent });
  await seat('Someone far away');
  await page.shows('no browser can reach the broker');
  expect(await page.getByRole('textbox', { name: 'Invite' }).inputValue()).toBe(
    await inviteOf(host),
  );
  await page.button('Close').tap();
  const guest = startCli(['join', await inviteOf(host), '--json', '--no-web']);
  await host.until(({ seats, away }) => seats.north.kind === 'remote' && away.length === 0);
  await seat('Casual');
  await page.shows('A computer (Casual) would play North.');
  guest.send('new');
  await guest.until(({ unseated }) => unseated === 'taken');
  await seat('Someone far away');
  await guest.until(({ unseated }) => !unseated);
  host.send(1);
  guest.send(1);
  await host.until(({ ply }) => ply === 2);
});

test('join shows the link to its app in a terminal, while it waits and afterwards', async () => {
  // Reading the terminal blocks this process, which would starve a broker inside it.
  const { url } = await openBroker();
  const home = tempFolder();
  const args = [...PLAY, '--no-web', '--mqtt', url, '--north', 'remote'];
  const first = startCli(args, { home });
  const invite = await inviteOf(first);
  await first.stop();
  const terminal = openTerminal();
  terminal.run(`NODE_OPTIONS='${CONFINED}' sowlight join ${invite} --web 0 --lan`);
  await terminal.shows(/\?token=[\s\S]*Waiting for the table/);
  startCli(args, { home });
  await terminal.shows(/\?token=[\s\S]*Press any key/);
  terminal.keys('x');
  await terminal.shows(/is at\s+http:/);
});

test('a page says why it can only watch, and a cut-off link does not spoil a good token', async () => {
  const host = startCli(
    [...PLAY, '--json', '--web', '0', '--lan', '--first', 'south', '--north', 'beginner'],
    {
      env: { NODE_OPTIONS: CONFINED },
    },
  );
  const app = await appOf(host);
  const token = await waitFor(() => /token=(\w+)/.exec(host.stderr)[1]);
  const page = await openPage(browser, app, PHONE);
  await page.shows('You can only watch. To play, scan');
  await page.shows("Player 1's turn.");
  expect(await page.violations()).toEqual([]);
  await page.goto(`${app}?token=${token.slice(0, 20)}`);
  await page.shows('cut off or out of date');
  await page.goto(`${app}?token=${token}`);
  await page.button('Undo').waitFor();
  for (const bad of [token.slice(0, 20), 'f'.repeat(32)]) {
    await page.goto(`${app}?token=${bad}`);
    await page.button('Undo').waitFor();
  }
  await page.reload();
  await page.pit('south', 1).tap();
  await host.until(({ ply }) => ply === 1);
  await gone(page, 'only watch');
});

test("the workbench's Reset is told in words, and its lines stay in sight", async () => {
  const page = await openPage(browser, (await startHost(['sim'])).url, { hasTouch: true });
  await showWorkbench(page);
  await page.button('Reset').tap();
  await page.shows(/started afresh at .* connected to it again/);
  await page.shows(/^<I sowlight/);
});

test('the wall fits 20 tables, and a tile opens its table', async () => {
  const broker = await openBroker();
  const host = await startHost([...PLAY, '--mqtt', broker.url, '--table', 'front']);
  const long = (name) => name.padEnd(40, ' Wolfeschlegelsteinhausen');
  const client = await mqtt.connectAsync(broker.url);
  onTestFinished(() => client.endAsync(true));
  const say = (name, leaf, payload) =>
    client.publishAsync(`sowlight/${name}/${leaf}`, payload, { retain: true, qos: 1 });
  for (let number = 1; number < 20; number++) {
    const table = makeTable({ rules: { seeds: 1 + (number % 12) } });
    if (number % 4) await table.send({ type: 'move', pit: 1 + (number % 6) }, { via: 'app' });
    const state = snapshotOf(table.state, 'none');
    const seats = { ...state.seats, south: { ...state.seats.south, name: long('Ann') } };
    const run = { session: 'one', serial: 1, challenge: '', links: [] };
    const name = number === 1 ? 'küche'.padEnd(40, '-x') : `t${number}`;
    await say(name, 'state', JSON.stringify({ version: 1, ...state, seats, host: run }));
    await say(name, 'availability', 'online');
  }
  const page = await openPage(browser, `${host.url}#/wall`, { hasTouch: true });
  await page.shows('15 tables are playing');
  await say('t2', 'availability', 'offline');
  await page.shows('5 not started · 1 offline');
  const overflow = () =>
    page.locator('main').evaluate((main) => ({
      across: main.scrollWidth > main.clientWidth,
      down: main.scrollHeight > main.clientHeight,
    }));
  for (const [width, height, down] of [
    [1280, 720, false],
    [1920, 1080, false],
    [360, 740, true],
  ]) {
    await page.setViewportSize({ width, height });
    expect([width, await overflow()]).toEqual([width, { across: false, down }]);
  }
  expect(await page.violations()).toEqual([]);

  await page.getByRole('link', { name: 'front' }).tap();
  await page.reload();
  host.send(1);
  await page.agreesWith(await host.until(({ ply }) => ply === 1));
  expect(await page.violations()).toEqual([]);

  await page.getByRole('link', { name: 'All tables' }).tap();
  await page.getByRole('link', { name: /küche/ }).tap();
  await page.shows('turn.');
});

test('the wall says when its broker or its host is out of reach', async () => {
  const teacher = await startHost([...PLAY, '--mqtt', 'embedded', '--table', 'front']);
  const url = await waitFor(() => /--mqtt (\S+)/.exec(teacher.stderr)[1]);
  const pupil = await startHost([...PLAY, '--mqtt', url, '--table', 'front']);
  const page = await openPage(browser, `${pupil.url}#/wall`, PHONE);
  await page.shows('front (2)');
  await teacher.stop('SIGKILL');
  await page.shows('The broker is out of reach');
  await gone(page, 'are playing');
  await pupil.stop('SIGKILL');
  await page.shows('Sowlight is out of reach, so nothing here is live');
  expect(await page.getByText('Not live').count()).toBe(2);
});
