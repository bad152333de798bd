import { expect, test } from 'vitest';
import { startCli, waitFor } from '../../support/cli/cli.ts';
import { freePort } from '../../support/mqtt/mosquitto.ts';
import { browsersClient, startHost } from '../../support/mqtt/mqtt-clients.ts';

async function embeddedHost(args) {
  const env = { SOWLIGHT_MQTT_PORT: String(await freePort()) };
  const host = startHost('embedded', ['--web', '0', '--north', 'remote', ...args], { env });
  const link = await waitFor(() => /for a browser.*\n(\S+)\n/.exec(host.stderr)[1]);
  return { host, link, address: /http:\/\/(127[\d.:]+)/.exec(host.stderr)[1] };
}

test('join takes the link that a host prints, with a name, and a link to watch', async () => {
  const { host, link, address } = await embeddedHost([]);
  expect(host.stderr).toContain('on this computer (--lan for others)');
  await waitFor(() => expect(host.stderr).toMatch(/to scan:\n[█▀▄ ]{30,}\n/));
  const guest = startCli(['join', link, '--name', 'Ada', '--json', '--no-web']);
  const watcher = startCli(['join', link.replace(/2\/\w+$/, 'watch'), '--json', '--no-web']);
  host.send(1);
  guest.send(1);
  await watcher.until(({ ply, seats }) => ply === 2 && seats.north.name === 'Ada');
  expect(await (await fetch(`http://${address}/api/state`)).text()).not.toContain(link.slice(-32));
});

test('through a proxy, a stranger can read tables, but neither write to them nor use --mqtt-control', async () => {
  const { host, address } = await embeddedHost([
    '--public-address',
    'https://table.test/',
    '--mqtt-control',
  ]);
  const { game, revision } = await host.until(() => true);
  const stranger = await browsersClient(address);
  await expect(stranger.subscribeAsync('$SYS/#')).rejects.toThrow();
  const heard = [];
  stranger.on('message', (_, payload) => heard.push(String(payload)));
  await stranger.subscribeAsync('sowlight/#');
  const forged = JSON.stringify({ type: 'move', pit: 1, game, revision });
  for (const [leaf, retain] of [
    ['command', false],
    ['state', false],
    ['command', true],
  ])
    await stranger.publishAsync(`sowlight/kitchen/${leaf}`, forged, { qos: 1, retain });
  host.send('2');
  await waitFor(() => expect(heard.join()).toContain('"moves":"2"'));
  expect(heard).not.toContain(forged);
});
