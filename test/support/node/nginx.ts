import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempFolder, waitFor } from '../cli/cli.ts';
import { makeCertificates } from '../mqtt/mosquitto.ts';

/** Debian's nginx on loopback, for one test, with these locations. */
export async function startNginx(port, locations, { https }) {
  const folder = tempFolder();
  if (https) await makeCertificates(folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${scratch.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ${https ? 'ssl; ssl_certificate broker.crt; ssl_certificate_key broker.key' : ''};
        ${locations}
      }
    }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
  });
  await once(child, 'spawn');
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'close');
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  // It writes this file once it listens.
  await waitFor(() => expect(existsSync(join(folder, 'nginx.pid')), log).toBe(true));
}
