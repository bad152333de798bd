import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Aedes } from 'aedes';
import { connectAsync } from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../host/node/listen.ts';
import { runCli, startCli, tempFolder, waitFor } from '../../support/cli/cli.ts';
import {
  inviteOf,
  openBroker,
  publish,
  says,
  startHost,
  startWatcher,
  subscribe,
} from '../../support/mqtt/mqtt-clients.ts';

const PASSWORD = 'hush p@ss:/#?%é$&hush';
const users = { ada: PASSWORD };
const asAda = ['-u', 'ada', '-P', PASSWORD];
const env = { SOWLIGHT_MQTT_USERNAME: 'ada', SOWLIGHT_MQTT_PASSWORD: PASSWORD };

const ACL = readFileSync(new URL('../../../docs/mosquitto.acl', import.meta.url), 'utf8');

const signed = (url, credentials) => url.replace('//', () => `//${credentials}@`);

function everythingIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}

test.each([
  ['mqtt', 'in the address, as it is', `ada:${PASSWORD}`, { SOWLIGHT_MQTT_PASSWORD: 'other' }],
  ['mqtts', 'in the address, escaped', `ada:${encodeURIComponent(PASSWORD)}`, {}],
  ['ws', 'in the environment', undefined, env],
  ['wss', 'in the environment, for a name in the address', 'ada', env],
] as const)(
  'a host gets in over %s with a password %s, and neither prints nor saves it',
  async (protocol, _, credentials, env) => {
    const broker = await openBroker({ users, tls: true, websockets: true });
    const topics = await subscribe(broker, asAda);
    const url = broker.urlFor(protocol);
    const ca = ['mqtts', 'wss'].includes(protocol) ? ['--mqtt-ca', broker.caFile] : [];
    const home = tempFolder();
    const address = credentials ? signed(url, credentials) : url;
    const host = startHost(address, ['--north', 'remote', ...ca], { home, env });
    await topics.is('online');
    host.send('1');
    await topics.until('state', { moves: '1' });
    await broker.stop();
    await says(host, `No connection to the broker at ${url}`);
    expect(await host.stop()).toBe(0);

    expect(await inviteOf(host)).toContain(`${url}/invite1/kitchen/2/`);
    expect(everythingIn(home)).toContain(host.state.game);
    const seen = [host.stdout, host.stderr, everythingIn(home), ...topics.texts('state')];
    expect(seen.join()).not.toContain('hush');
  },
);

test("an invite's or a link's broker gets the password only once the user names it", async () => {
  const broker = await openBroker({ users, websockets: true });
  const host = startHost(broker.url, ['--north', 'remote'], { env });
  const invite = await inviteOf(host);
  const socket = broker.urlFor('ws');
  const link = `https://example.org/#/join/1/${encodeURIComponent(socket)}/kitchen/`;
  const home = tempFolder();
  writeFileSync(join(home, 'settings.txt'), `mqtt: ${broker.url}\n`);
  const joinBy = (args, options) =>
    startCli(['join', ...args, '--json', '--no-web'], { env, ...options });

  // The password is right, so the broker would let in whoever sent it.
  for (const [guest, url] of [
    [joinBy([invite]), broker.url],
    [joinBy([signed(invite, 'ada')]), broker.url],
    [joinBy([`${link}2/${invite.slice(-32)}`], { home }), socket],
    [joinBy([`${link}watch`], { home }), socket],
  ]) {
    await says(guest, `If you trust this one, add --mqtt ${url} `);
    await guest.stop();
  }
  for (const guest of [joinBy([invite], { home }), joinBy([`${link}watch`, '--mqtt', socket])])
    await guest.until(({ game }) => game === host.state.game);
});

test('a wrong command line gets one line, without the password', async () => {
  const broker = await openBroker({ users });
  const url = signed(broker.url, `ada:${PASSWORD}`);
  const mistakes = [
    ['watch', `--mqt=${url}`],
    ['watch', url],
    ['watch', '--table', url],
    ['watch', '--mqtt', url.replace('mqtt', 'http')],
    ['watch', '--mqtt', url.replace('mqtt://', '')],
    ['watch', '--mqtt', `${url}0000`],
    ['watch', '--mqtt', url, '--mqtt-ca', broker.caFile],
    ['watch', '--mqtt', broker.url.replace('mqtt', 'mqtts'), '--mqtt-ca', url],
    ['watch', '--mqtt', url, '--table', 'a/#'],
    ['watch', '--mqtt', broker.url.replace('mqtt', 'mqtts'), '--mqtt-cert', url],
    ['watch', '--mqtt', signed(broker.url, ':hush')],
    ['join', url],
    ['forget', url],
  ];
  for (const [args, cli] of mistakes.map((args) => [args, startCli(args)])) {
    const status = await cli.exited;
    const { stdout, stderr } = cli;
    expect({ args, status, stdout }).toEqual({ args, status: 2, stdout: '' });
    expect.soft(stderr).toMatch(/^.+\n$/);
    expect.soft(stderr).not.toContain('hush');
  }
});

test('a missing or wrong password is named as the cause', async () => {
  const broker = await openBroker({ users });
  const missing = runCli(['watch', '--mqtt', broker.url]);
  expect(missing.stderr).toMatch(/^The broker .* wants a user name and password.*\n$/);
  const wrong = runCli(['watch', '--mqtt', signed(broker.url, 'ada:hush')]);
  expect(wrong.stderr).toMatch(/^The broker .* refuses the user name or password.*\n$/);
  expect(wrong.stderr).not.toContain('hush');
  expect([missing.status, wrong.status]).toEqual([1, 1]);
});

test('a certificate is refused until its authority is given', async () => {
  const broker = await openBroker({ tls: true, websockets: true });
  const stranger = await openBroker({ tls: true });
  for (const args of [
    [broker.urlFor('mqtts')],
    [broker.urlFor('wss')],
    [broker.urlFor('mqtts'), '--mqtt-ca', stranger.caFile],
  ]) {
    const { status, stderr } = runCli(['watch', '--mqtt', ...args]);
    expect(stderr).toMatch(/^No connection.*certificate is not trusted.*--mqtt-ca FILE\.\n$/);
    expect(status).toBe(1);
  }

  const home = tempFolder();
  copyFileSync(broker.caFile, join(home, 'ours.crt'));
  writeFileSync(join(home, 'settings.txt'), 'mqtt ca: ours.crt\n');
  expect(runCli(['watch', '--mqtt', broker.urlFor('mqtts')], { home }).status).toBe(0);
});

test('a bad certificate is reported even if the broker was away at first', async () => {
  const broker = await openBroker({ tls: true });
  await broker.stop();
  const host = startHost(broker.urlFor('mqtts'));
  await says(host, 'nothing listens there');
  await broker.start();
  await says(host, 'certificate is not trusted');
});

test('an address with the wrong protocol for its port fails in one line', async () => {
  const broker = await openBroker({ tls: true, websockets: true });
  for (const url of [
    broker.url.replace('mqtt', 'mqtts'),
    broker.url.replace('mqtt', 'ws'),
    broker.urlFor('mqtts').replace('mqtts', 'mqtt'),
  ]) {
    const { status, stderr } = runCli(['watch', '--mqtt', url]);
    expect(stderr).toMatch(/^No connection.*protocol and port.*\n$/);
    expect(status).toBe(1);
  }
});

test("the manual's ACL lets a host, its guest and a watcher work, and nobody else write", async () => {
  const broker = await openBroker({
    users: { kitchen: 'k', ada: 'a', attic: 't' },
    acl: ACL,
  });
  const topics = await subscribe(broker, ['-u', 'kitchen', '-P', 'k']);
  const host = startHost(signed(broker.url, 'kitchen:k'), ['--north', 'remote']);
  const watcher = startWatcher(signed(broker.url, 'attic:t'));
  const guest = startCli(['join', signed(await inviteOf(host), 'ada:a'), '--json']);
  host.send('1');
  guest.send('1');
  await watcher.until((state) => state.ply === 2);

  for (const leaf of ['state', 'availability', 'event', 'command', 'reply']) {
    publish(broker, leaf, 'intruder', ['-u', 'attic', '-P', 't']);
    publish(broker, leaf, 'guest', ['-u', 'ada', '-P', 'a']);
  }
  await host.stop();
  await topics.is('offline');
  const writers = (leaf) => topics.texts(leaf).filter((text) => /^(intruder|guest)$/.test(text));
  expect(['state', 'availability', 'event', 'reply'].flatMap(writers)).toEqual([]);
  expect(writers('command')).toEqual(['guest']);

  const forget = runCli(['forget', 'kitchen', '--mqtt', signed(broker.url, 'attic:t')]);
  expect(forget).toMatchObject({ status: 1, stderr: expect.stringContaining('The broker kept') });
});

test.each([
  ['kitchen', 'kitchen'],
  ['küche', 'k_fc_che'],
])(
  "the manual's ACL lets Home Assistant find and command %s, which no other host can announce",
  async (table, id) => {
    const broker = await openBroker({
      users: { [table]: 'k', homeassistant: 'h', attic: 't' },
      acl: ACL,
    });
    const connect = async (username, password) => {
      const client = await connectAsync(broker.url, { username, password });
      onTestFinished(() => client.endAsync(true));
      return client;
    };
    const config = `homeassistant/device/sowlight_${id}/config`;
    const home = await connect('homeassistant', 'h');
    const heard = { [config]: [], [`sowlight/${table}/state`]: [] };
    home.on('message', (topic, payload) => heard[topic].push(String(payload)));
    await home.subscribeAsync(['homeassistant/device/+/config', 'sowlight/+/state']);
    await (await connect('attic', 't')).publishAsync(config, 'intruder', { qos: 1 });

    const url = signed(broker.url, `${table}:k`);
    const host = startHost(url, ['--table', table, '--home-assistant', '--mqtt-control']);
    await waitFor(() => expect(heard[config]).toHaveLength(2));
    home.publish('homeassistant/status', 'online');
    await waitFor(() => expect(heard[config]).toHaveLength(4));
    const { game, revision } = JSON.parse(heard[`sowlight/${table}/state`].at(-1));
    home.publish(
      `sowlight/${table}/command`,
      JSON.stringify({ type: 'move', pit: 1, game, revision }),
    );
    await host.until(({ ply }) => ply === 1);

    await host.stop();
    expect(await startCli(['forget', table, '--mqtt', url]).exited).toBe(0);
    await waitFor(() => expect(heard[config].at(-1)).toBe(''));
    expect(heard[config]).not.toContain('intruder');
  },
);

test('a refused subscription is named, and fails a command that needs it', async () => {
  let shut = /state/;
  const aedes = await Aedes.createBroker({
    authorizeSubscribe: (_, asked, done) => done(null, shut.test(asked.topic) ? null : asked),
  });
  const server = createServer(aedes.handle);
  onTestFinished(() => aedes.close(() => server.close()));
  const url = `mqtt://127.0.0.1:${await listen(server, 0, { lan: false, orNext: false })}`;
  for (const cli of [startWatcher(url), startHost(url)])
    await says(cli, 'refuses a subscription to sowlight/kitchen/state.');
  const list = startCli(['watch', '--mqtt', url]);
  expect(await list.exited).toBe(1);
  expect(list.stderr).toMatch(
    /^The broker .* refuses a subscription to sowlight\/\+\/state\..*\n$/,
  );

  shut = /^homeassistant/;
  const forget = startCli(['forget', 'attic', '--mqtt', url]);
  expect(await forget.exited).toBe(0);
  expect(forget.stderr).toContain('refuses a subscription to homeassistant/device/');
});

test("the manual's ACL has %u only as a whole level, which is all that Mosquitto promises", () => {
  const levels = ACL.match(/^pattern .*/gm).flatMap((line) => line.split(/[ /]/));
  expect(new Set(levels.filter((level) => level.includes('%')))).toEqual(new Set(['%u']));
});
