// Debian's Mosquitto on loopback. It uses no vitest hook, so that the bench can run it too.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

export type Protocol = 'mqtt' | 'mqtts' | 'ws' | 'wss';

export interface MosquittoOptions {
  /** Passwords by user name. With these, nobody else gets in. */
  readonly users?: Readonly<Record<string, string>>;
  /** The text of an ACL file. */
  readonly acl?: string;
  /** Also listens for mqtts, with a certificate for 127.0.0.1 from the authority in `caFile`. */
  readonly tls?: boolean;
  /** With `tls`, it lets in only a client with a certificate from that authority, as `clientFiles` has. */
  readonly requireCertificate?: boolean;
  /** Also listens for ws, and with `tls` for wss. */
  readonly websockets?: boolean;
}

/** A port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a broker. Its owner calls `close()`. */
export async function startMosquitto(options: MosquittoOptions = {}): Promise<Mosquitto> {
  const { users, acl, tls, requireCertificate = false, websockets } = options;
  const folder = mkdtempSync(join(tmpdir(), 'sowlight-mosquitto-'));
  // Started by root, it would otherwise become a user who cannot read the folder.
  const lines = [`user ${userInfo().username}`, `allow_anonymous ${!users}`, 'log_dest stderr'];
  lines.push('set_tcp_nodelay true');
  if (users) {
    writeFileSync(join(folder, 'passwords'), '', { mode: 0o600 });
    for (const user of Object.entries(users))
      await run('mosquitto_passwd', ['-b', 'passwords', ...user], { cwd: folder });
    lines.push('password_file passwords');
  }
  if (acl !== undefined) {
    writeFileSync(join(folder, 'acl'), acl, { mode: 0o600 });
    lines.push('acl_file acl');
  }
  if (tls) await makeCertificates(folder);

  const ports = new Map<Protocol, number>();
  const wanted = { mqtt: true, mqtts: tls, ws: websockets, wss: tls && websockets };
  for (const protocol of ['mqtt', 'mqtts', 'ws', 'wss'] as const) {
    if (!wanted[protocol]) continue;
    let port = await freePort();
    while ([...ports.values()].includes(port)) port = await freePort();
    ports.set(protocol, port);
    lines.push(`listener ${port} 127.0.0.1`, 'socket_domain ipv4');
    if (protocol === 'ws' || protocol === 'wss') lines.push('protocol websockets');
    if (protocol === 'mqtts' || protocol === 'wss')
      lines.push(
        'cafile ca.crt',
        'certfile broker.crt',
        'keyfile broker.key',
        `require_certificate ${requireCertificate}`,
      );
  }
  writeFileSync(join(folder, 'mosquitto.conf'), `${lines.join('\n')}\n`);
  const broker = new Mosquitto(folder, ports);
  await broker.start();
  return broker;
}

export class Mosquitto {
  readonly #folder: string;
  readonly #ports: ReadonlyMap<Protocol, number>;
  #process: ChildProcess | undefined;
  /** All that it has logged, across restarts. */
  log = '';

  constructor(folder: string, ports: ReadonlyMap<Protocol, number>) {
    this.#folder = folder;
    this.#ports = ports;
  }

  get port(): number {
    return Number(this.#ports.get('mqtt'));
  }

  get url(): string {
    return this.urlFor('mqtt');
  }

  get caFile(): string {
    return join(this.#folder, 'ca.crt');
  }

  get clientFiles(): { cert: string; key: string } {
    return { cert: join(this.#folder, 'client.crt'), key: join(this.#folder, 'client.key') };
  }

  /** What points `mosquitto_sub` or `mosquitto_pub` at it. */
  get clientArgs(): string[] {
    return ['-h', '127.0.0.1', '-p', String(this.port)];
  }

  urlFor(protocol: Protocol): string {
    const port = this.#ports.get(protocol);
    if (!port) throw new Error(`This broker does not listen for ${protocol}`);
    return `${protocol}://127.0.0.1:${port}`;
  }

  /** On the same ports as before, with nothing retained. */
  async start(): Promise<void> {
    if (this.#process) return;
    const child = spawn('mosquitto', ['-c', 'mosquitto.conf'], {
      cwd: this.#folder,
      env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#process = child;
    const from = this.log.length;
    await new Promise<void>((resolve, reject) => {
      child.once('error', reject);
      child.once('close', () => {
        this.#process = undefined;
        reject(new Error(`Mosquitto ended:\n${this.log.slice(from)}`));
      });
      child.stderr.on('data', (chunk) => {
        this.log += chunk;
        if (/version \S+ running/.test(this.log.slice(from))) resolve();
      });
    });
  }

  /** As in a power cut: no will is sent. */
  async stop(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'close');
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** Its sockets stay open, and nothing answers until `thaw()`. */
  freeze(): void {
    this.#process?.kill('SIGSTOP');
  }

  thaw(): void {
    this.#process?.kill('SIGCONT');
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

export async function makeCertificates(cwd: string): Promise<void> {
  const request = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256';
  const authority = '-subj /CN=authority -keyout ca.key -out ca.crt';
  const broker =
    '-subj /CN=broker -keyout broker.key -out broker.crt -CA ca.crt -CAkey ca.key ' +
    '-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE';
  const client =
    '-subj /CN=kitchen -keyout client.key -out client.crt -CA ca.crt -CAkey ca.key ' +
    '-addext basicConstraints=CA:FALSE';
  for (const rest of [authority, broker, client])
    await run('openssl', `${request} ${rest}`.split(' '), { cwd });
}
