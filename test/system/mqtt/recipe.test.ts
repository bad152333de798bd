// The manual's Mosquitto, as printed but for its paths, in a network namespace that leads nowhere.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, tempFolder, waitFor } from '../../support/cli/cli.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const PATH = `${process.env.PATH}${delimiter}/usr/sbin`;
/** Not loopback's, so only a broker that takes other computers answers there. */
const ADDRESS = '192.0.2.1';

const [, SECTION] = readFileSync(join(ROOT, 'docs/mqtt.md'), 'utf8').split(/^## Your own broker$/m);
const [COMMANDS, PLAIN, ENCRYPTED] = [...SECTION.matchAll(/^```\w*\n(.*?)^```/gms)].map(
  ([, text]) => text,
);
const URLS = SECTION.match(/\w+:\/\/broker\.example[:\d]*/g).map((url) =>
  url.replace('broker.example', ADDRESS),
);

/** Every password is its account's name. Gives a way to run our program beside the broker. */
async function startBroker(configuration) {
  const folder = tempFolder();
  const moved = (text) => text.replaceAll(/\/etc\/mosquitto(\/certs)?/g, folder);
  for (const line of COMMANDS.trim().split('\n')) {
    if (line.includes(' apt ')) continue;
    const command = moved(line).replace('sudo ', '').replace(' -o mosquitto', '');
    // As `input`, the password would fail a command that ends without reading it.
    execFileSync('sh', ['-c', `yes '${line.split(' ').at(-1)}' | ${command}`], { cwd: ROOT });
  }
  const request = `req -x509 -nodes -newkey rsa:2048 -subj /CN=broker -addext subjectAltName=IP:${ADDRESS} -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(join(folder, 'sowlight.conf'), moved(configuration));

  // As root, it would try to become a user that the namespace does not have.
  const namespace = ['--user', '--net', '--map-user=1000', '--keep-caps'];
  const script = `ip link set lo up && ip address add ${ADDRESS} dev lo && exec mosquitto -c sowlight.conf`;
  const broker = spawn('unshare', [...namespace, 'sh', '-c', script], {
    cwd: folder,
    env: { PATH },
  });
  onTestFinished(() => void broker.kill('SIGKILL'));
  let log = '';
  broker.stderr.on('data', (text) => {
    log += text;
  });
  await waitFor(() => expect(log).toMatch(/version \S+ running/));

  const enter = ['--target', `${broker.pid}`, '--user', '--net', '--preserve-credentials'];
  return (account, url, args) => {
    const trust = url.startsWith('mqtt:') ? [] : ['--mqtt-ca', join(folder, 'fullchain.pem')];
    const login = account && { SOWLIGHT_MQTT_USERNAME: account, SOWLIGHT_MQTT_PASSWORD: account };
    const command = [process.execPath, CLI, ...args, '--mqtt', url, ...trust];
    const child = spawn('nsenter', [...enter, ...command], {
      env: { PATH, SOWLIGHT_HOME: tempFolder(), ...login },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        output += text;
      });
    return (text) => waitFor(() => expect(output).toContain(text));
  };
}

test.each([
  ['alone', PLAIN, URLS.slice(0, 1)],
  ['with its encrypted listeners', PLAIN + ENCRYPTED, URLS],
  ['with only those', PLAIN.replace('listener 1883', '') + ENCRYPTED, URLS.slice(1)],
])("the manual's Mosquitto, %s, serves other computers that sign in", async (_, text, urls) => {
  expect(URLS).toHaveLength(3);
  const start = await startBroker(text);
  const table = ['--table', 'kitchen', '--json', '--no-web'];
  start('kitchen', urls[0], ['play', '--no-board', '--seeds', '3', ...table]);
  for (const url of urls) await start('ada', url, ['watch', ...table])('"south":[3,3,3,3,3,3]');
  await start(undefined, urls[0], ['watch'])('wants a user name and password');
});
