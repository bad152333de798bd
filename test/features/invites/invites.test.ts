import { expect, onTestFinished, test, vi } from 'vitest';
import { Emitter } from '../../../host/base/emitter.ts';
import { packArchive } from '../../../host/features/games/site/archive.ts';
import { parseTicket } from '../../../host/features/invites/invite-link.ts';
import { listInvites } from '../../../host/features/invites/invites.ts';
import { ManualClock } from '../../../host/node/manual-clock.ts';
import { TWO_HUMANS } from '../../../host/table/opening.ts';
import { pageAt } from '../../support/app/page.ts';
import { MemoryBroker } from '../../support/mqtt/memory-broker.ts';
import { KEY, WITH_GUEST } from '../../support/mqtt/two-hosts.ts';
import { testPlatform, testSession } from '../../support/session.ts';

const PAGE = 'https://example.org/';
const LOGIN = { address: 'wss://broker.example', username: 'ann', password: 'hunter2' };

/** A host whose page chooses the broker. `logins` has each attempt to connect. */
function choosingHost() {
  const clock = new ManualClock();
  const broker = new MemoryBroker(clock);
  const logins = [];
  const socket = (options) => {
    logins.push(options.broker);
    return broker.socket(options);
  };
  const platform = testPlatform({ clock, broker: { socket } });
  const until = (check) =>
    vi.waitUntil(() => clock.run(5).then(check), { timeout: 50_000, interval: 1 });
  const open = async () => {
    const role = { type: 'host', game: {}, choosesBroker: true };
    const session = await testSession({ role }, platform);
    onTestFinished(session.close);
    const pages = session.openPages();
    const page = await pageAt(pages);
    const seat = (seats) => session.table.send({ type: 'new', setup: { seats } }, { via: 'app' });
    const invites = async () => (await page.ask({ type: 'invites.list', page: PAGE })).value;
    const link = async () => {
      await until(async () => (await invites()).connected);
      return (await invites()).seats[0].text;
    };
    return { ...session, pages, page, seat, invites, link };
  };
  return { broker, logins, platform, until, open };
}

test('a chosen broker is used only while a guest has a seat, and the invite outlasts a restart', async () => {
  const { broker, logins, until, open } = choosingHost();
  const first = await open();
  await first.page.ask({ type: 'broker.choose', login: LOGIN });
  expect(logins).toEqual([]);
  await first.seat(WITH_GUEST);
  const link = await first.link();
  expect(JSON.stringify([await first.invites(), broker.log])).not.toContain(LOGIN.password);
  await first.close();
  expect(broker.hasSocket).toBe(false);

  const second = await open();
  expect(await second.link()).toBe(link);
  await second.page.ask({ type: 'broker.voidInvites' });
  expect(parseTicket(await second.link()).seat.key).not.toBe(parseTicket(link).seat.key);
  await second.seat(TWO_HUMANS);
  await until(() => !broker.hasSocket);
  expect(
    JSON.parse(broker.retained.get(`sowlight/${parseTicket(link).table}/state`)).seats.north.kind,
  ).toBe('human');
});

test('a password is kept for the same account, goes to no other broker, and is forgotten with its own', async () => {
  const { broker, logins, platform, open } = choosingHost();
  const { page, seat, table, invites } = await open();
  await seat(WITH_GUEST);
  for (const address of [LOGIN.address, 'wss://other.example']) {
    await page.ask({ type: 'broker.choose', login: LOGIN });
    await page.ask({ type: 'broker.choose', login: { ...LOGIN, address, password: '' } });
  }
  expect(logins.map(({ password }) => password)).toEqual(['hunter2', 'hunter2', 'hunter2', '']);
  expect((await page.ask({ type: 'broker.choose', login: { address: 'nonsense' } })).ok).toBe(
    false,
  );
  expect((await invites()).broker.url).toBe('wss://other.example');
  const kept = [{ name: 'broker-identity.json', text: 'hunter2', writtenAt: 0 }];
  expect(platform.home.has(kept[0].name)).toBe(true);
  expect(packArchive(kept)).toEqual(packArchive([]));

  await page.ask({ type: 'broker.choose', login: null });
  expect([broker.hasSocket, platform.home.has(kept[0].name), table.state.away]).toEqual([
    false,
    false,
    [2],
  ]);
});

test('a page that only watches is told nothing of an invite, and can change none', async () => {
  const { page, pages, seat, link } = await choosingHost().open();
  const watcher = await pageAt(pages, false);
  await page.ask({ type: 'broker.choose', login: LOGIN });
  await seat(WITH_GUEST);
  const { key } = parseTicket(await link()).seat;
  for (const request of [
    { type: 'invites.list', page: PAGE },
    { type: 'broker.voidInvites' },
    { type: 'broker.choose', login: null },
  ])
    expect((await watcher.ask(request)).reason).toSay(/only watch/);
  expect(watcher.abilities.features).not.toContain('invites');
  expect(JSON.stringify([watcher, pages.state])).not.toContain(key);
});

test('a session that is given no invites offers no seat', async () => {
  const session = await testSession({}, testPlatform());
  onTestFinished(session.close);
  const page = await pageAt(session.openPages());
  expect(page.abilities.features).not.toContain('invites');
  for (const request of [
    { type: 'invites.list', page: PAGE },
    { type: 'broker.choose', login: LOGIN },
  ])
    expect((await page.ask(request)).ok).toBe(false);
});

test('a name holds for the whole game, in its record, and only for the sender’s own player', async () => {
  const platform = testPlatform();
  const role = { type: 'host', game: { first: 'south', north: 'beginner' } };
  const first = await testSession({ role }, platform);
  const page = await pageAt(first.openPages());
  await first.table.send({ type: 'move', pit: 3 }, { via: 'app' });
  const oks = [];
  for (const [player, name] of [
    [1, 'Zoë # 1: x'],
    [1, '\u200b'],
    [2, 'Hal'],
  ])
    oks.push((await page.ask({ type: 'play.rename', player, name })).ok);
  expect(oks).toEqual([true, false, false]);
  await first.table.send({ type: 'move', pit: 1 }, { via: 'app' });
  await first.close();

  const second = await testSession({ role }, platform);
  onTestFinished(second.close);
  const { id, revision, startSeats } = second.table.state;
  expect([id, revision, startSeats.south.name]).toEqual([first.table.state.id, 2, 'Zoë # 1: x']);
});

test.each([
  [PAGE, 'wss://b.example', true, undefined],
  ['http://10.0.0.2:4848/join', 'ws://10.0.0.2:4848/mqtt', true, undefined],
  ['http://127.0.0.1:4848/join', 'ws://127.0.0.1:4848/mqtt', true, 'invite-host-only-here'],
  ['http://localhost/', 'wss://b.example', true, 'invite-page-only-here'],
  [PAGE, 'ws://localhost:9001', true, 'invite-broker-only-here'],
  [PAGE, 'ws://b.example', false, 'invite-unencrypted'],
  [PAGE, 'mqtt://b.example', false, 'invite-no-browser'],
  ['file:///home/ann/index.html', 'wss://b.example', false, 'invite-from-file'],
])(
  'from %s through %s, is there a link? %s, with the caveat %s',
  async (page, url, isLink, caveat) => {
    const mirrored = { url, table: 't', connected: true, keyOf: () => KEY };
    const list = await listInvites(
      { changes: new Emitter(), mirrored },
      { startSeats: WITH_GUEST },
      page,
    );
    const [{ text, opens }] = list.seats;
    expect([text.startsWith(page), opens, list.caveat?.code]).toEqual([isLink, isLink, caveat]);
    expect(parseTicket(text)).toMatchObject({ url, seat: { player: 2, key: KEY } });
    expect(list.watch?.text ?? '').not.toMatch(new RegExp(`${KEY}|home/ann`));
  },
);
