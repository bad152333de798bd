import { expect, onTestFinished, test, vi } from 'vitest';
import { startBroker } from '../../../host/node/mqtt/embedded.ts';
import { nodePlatform } from '../../../host/node/platform.ts';
import { startCli, waitFor } from '../../support/cli/cli.ts';
import { inviteOf, startHost } from '../../support/mqtt/mqtt-clients.ts';

/** Starts a host whose embedded broker first tries a port that another broker has. */
async function startBesideAnother(args) {
  const { localUrl, close } = await startBroker({ lan: false, port: 0 });
  onTestFinished(close);
  const env = { SOWLIGHT_MQTT_PORT: new URL(localUrl).port };
  return { host: startHost('embedded', args, { env }), taken: localUrl };
}

test('the commands that an embedded broker prints bring a watcher and a guest', async () => {
  const { host } = await startBesideAnother(['--north', 'remote']);
  const guest = startCli(['join', await inviteOf(host), '--json']);
  const [, watch] = /sowlight (watch --mqtt mqtt:\/\/127\.0\.0\.1:.*)/.exec(host.stderr);
  const watcher = startCli([...watch.split(' '), '--json']);

  host.send('1');
  guest.send('2');
  const state = await host.until(({ ply }) => ply === 2);
  for (const other of [guest, watcher])
    expect(await other.until(({ ply }) => ply === 2)).toEqual(state);

  expect(await host.stop()).toBe(0);
  for (const other of [guest, watcher]) await other.until(({ away }) => away.includes(1));
});

test('a second embedded broker says that it is separate, and how to share the first', async () => {
  const { host, taken } = await startBesideAnother([]);
  await waitFor(() =>
    expect(host.stderr).toMatch(new RegExp(`is separate.*\\n--mqtt ${taken}\\n`)),
  );
});

test('the local broker is on port 1883, unless the environment names another that can be', () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const { localUrl } = nodePlatform().brokers;
  vi.stubEnv('SOWLIGHT_MQTT_PORT', '');
  expect(localUrl()).toBe('mqtt://127.0.0.1:1883');
  vi.stubEnv('SOWLIGHT_MQTT_PORT', '70000');
  expect(localUrl).toFailWith('from 1 to 65535');
});
