import { execFileSync } from 'node:child_process';
import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, startCli, tempFolder } from '../../support/cli/cli.ts';
import {
  inviteOf,
  openBroker,
  says,
  startHost,
  startWatcher,
} from '../../support/mqtt/mqtt-clients.ts';

const STRICT = { tls: true, websockets: true, requireCertificate: true };
const PEM = { type: 'pkcs8', format: 'pem' };

const flagsOf = ({ cert, key }) => ['--mqtt-cert', cert, '--mqtt-key', key];

function fileOf(...texts) {
  const path = join(tempFolder(), 'file.pem');
  writeFileSync(path, texts.join(''));
  return path;
}

test.each([
  ['mqtts', '1.2'],
  ['mqtts', '1.3'],
  ['wss', '1.2'],
  ['wss', '1.3'],
])(
  'over %s and TLS %s, a certificate gets in, and a missing, foreign or old one is named',
  async (protocol, version) => {
    const broker = await openBroker(STRICT);
    const stranger = await openBroker({ tls: true });
    const { cert, key } = broker.clientFiles;
    const openssl = (args, input) =>
      execFileSync('openssl', args.split(' '), { cwd: dirname(cert), input, stdio: 'pipe' });
    const request = openssl('req -new -key client.key -subj /CN=old');
    const expired = openssl('x509 -req -CA ca.crt -CAkey ca.key -days -1', request);
    const list = (flags) =>
      runCli(['watch', '--mqtt', broker.urlFor(protocol), '--mqtt-ca', broker.caFile, ...flags], {
        env: { NODE_OPTIONS: `--tls-max-v${version}` },
      });
    expect(list(flagsOf(broker.clientFiles)).status).toBe(0);
    for (const [flags, cause] of [
      [[], /^The broker .* wants a client certificate\. .*--mqtt-cert.*\n$/],
      [flagsOf(stranger.clientFiles), /^The broker .* refuses the client certificate.*\n$/],
      [
        flagsOf({ cert: fileOf(expired), key }),
        /^The broker .* client certificate has expired.*\n$/,
      ],
    ])
      expect(list(flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  },
);

test('a host, a guest, a watcher and forget all show a certificate, from flags or settings', async () => {
  const broker = await openBroker(STRICT);
  const url = broker.urlFor('mqtts');
  const { cert, key } = broker.clientFiles;
  const home = tempFolder();
  for (const [from, to] of [
    [cert, 'a.crt'],
    [key, 'a.key'],
    [broker.caFile, 'ca.crt'],
  ])
    copyFileSync(from, join(home, to));
  writeFileSync(join(home, 'settings.txt'), 'mqtt ca: ca.crt\nmqtt cert: a.crt\nmqtt key: a.key\n');
  const trust = ['--mqtt-ca', broker.caFile];
  const locked = createPrivateKey(readFileSync(key)).export({
    ...PEM,
    cipher: 'aes-256-cbc',
    passphrase: 'hush',
  });

  const host = startHost(url, ['--north', 'remote'], { home });
  const watcher = startWatcher(url, [
    ...trust,
    '--mqtt-cert',
    fileOf(readFileSync(key), readFileSync(cert)),
  ]);
  const joining = ['join', await inviteOf(host), '--json', '--no-web'];
  for (const unnamed of [
    startCli(joining, { home }),
    startCli([...joining, ...trust, ...flagsOf({ cert, key })]),
  ]) {
    await says(
      unnamed,
      `Yours goes only to a broker that you name yourself. If you trust this one, add --mqtt ${url} `,
    );
    await unnamed.stop();
  }
  const guest = startCli(
    [...joining, '--mqtt', url, ...trust, ...flagsOf({ cert, key: fileOf(locked) })],
    {
      env: { SOWLIGHT_MQTT_KEY_PASSWORD: 'hush' },
    },
  );
  host.send('1');
  guest.send('1');
  await watcher.until(({ ply }) => ply === 2);
  await says(startHost(url, trust), 'wants a client certificate');
  await host.stop();
  expect(runCli(['forget', 'kitchen', '--mqtt', url], { home }).stderr).toContain('has forgotten');
  expect(runCli(['watch', '--mqtt', broker.url], { home }).status).toBe(0);
});

test('files that will not do get one line with the cause, and status 2', async () => {
  const broker = await openBroker(STRICT);
  const { cert, key } = broker.clientFiles;
  const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  const locked = fileOf(rsa.export({ ...PEM, cipher: 'aes-256-cbc', passphrase: 'hush' }));
  const cut = (path) => fileOf(readFileSync(path, 'utf8').slice(0, 90));
  const secure = (flags) => ['--mqtt', broker.urlFor('mqtts'), ...flags];
  for (const [flags, cause] of [
    [secure(['--mqtt-cert', cert]), 'holds no private key'],
    [secure(['--mqtt-key', key]), 'needs its certificate'],
    [secure(flagsOf({ cert: key, key: cert })), 'holds no certificate'],
    [secure(flagsOf({ cert, key: `${key}.gone` })), 'no such file'],
    [secure(flagsOf({ cert, key: fileOf(rsa.export(PEM)) })), 'does not belong'],
    [secure(flagsOf({ cert, key: locked })), 'SOWLIGHT_MQTT_KEY_PASSWORD'],
    [secure(flagsOf({ cert, key: cut(key) })), 'is damaged'],
    [secure(flagsOf({ cert: cut(cert), key })), 'cannot be used'],
    [['--mqtt', broker.url, '--mqtt-cert', cert], '--mqtt-cert needs an encrypted address'],
    [['--mqtt', 'embedded', '--mqtt-key', key], '--mqtt-key needs an encrypted address'],
    [['--mqtt-cert', cert], '--mqtt-cert needs a broker'],
  ]) {
    const { status, stderr } = runCli(['play', '--no-board', '--no-web', ...flags]);
    expect({ status, lines: stderr.split('\n') }).toEqual({
      status: 2,
      lines: [expect.stringContaining(cause), ''],
    });
  }
});
