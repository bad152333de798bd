// Where the app is served, to whom, and by which address.

import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { Exposure } from '../node/http/guard.ts';
import { type WebOptions, WebServer } from '../node/http/server.ts';
import { lanAddresses, listen, ownAddresses } from '../node/listen.ts';
import type { Identity } from '../store/identity.ts';
import { readSettings } from '../store/settings.ts';
import type { HostKind } from '../store/settings-keys.ts';
import type { Context } from './context.ts';
import type { WebFlags } from './flags.ts';

const DEFAULT_PORT = 4848;

export interface AppOptions extends WebFlags {
  /** The port. Without it, the usual one or the next that is free. */
  readonly web?: number;
}

interface ServedContent extends Pick<WebOptions, 'pages' | 'broker' | 'redirect'> {
  readonly kind: HostKind;
  /** If the session has read it already. */
  readonly identity?: Identity;
  /** Where the browser edition is served. */
  readonly sitePath?: string;
}

export interface AppServer {
  /** The best one just now. It ends in a slash. */
  address(): string;
  /** If the app has an owner, who alone may change anything. */
  readonly token: string | undefined;
  /** Other devices can reach it. */
  readonly isExposed: boolean;
  /** What to say before the address, if the usual port was taken. */
  readonly preface: string;
  /** Tells the user of any other address that may be needed. */
  shareOthers(path?: string): void;
}

export async function startAppServer(
  { lifetime, platform, notices, say }: Context,
  options: AppOptions,
  { pages, broker, redirect, kind, identity: known, sitePath }: ServedContent,
): Promise<AppServer> {
  const { home, clock, randomBytes } = platform;
  const root = dirname(createRequire(import.meta.url).resolve('sowlight/package.json'));
  const identity = async (): Promise<Identity> =>
    known ??
    (await import('../store/identity.ts')).loadIdentity({
      home,
      kind,
      newKeys: false,
      randomBytes,
      say,
    });
  const settings = readSettings(home);
  const { lan = settings.lan, publicAddress = settings['public address'] } = options;
  // Pupils may sit at the teacher's computer too.
  const exposure: Exposure | undefined =
    lan || publicAddress || kind === 'class'
      ? {
          token: (await identity()).token,
          names: lan ? ownNames : () => [],
          publicAddress: publicAddress ? new URL(publicAddress) : undefined,
        }
      : undefined;
  const server = new WebServer({
    pages,
    broker,
    redirect,
    clock,
    exposure,
    folder: join(root, 'dist', 'app'),
    site: sitePath ? { path: sitePath, file: join(root, 'dist', 'site', 'index.html') } : undefined,
  });
  lifetime.onEnd(() => server.stop());

  // A port that was asked for by number is wanted for a reason, so no other will do.
  const wanted = options.web;
  const port = await listen(server.http, wanted ?? DEFAULT_PORT, {
    lan,
    orNext: wanted === undefined,
  });
  const urlAt = (address: string): string => `http://${address}:${port}/`;
  const moved = wanted === undefined && port !== DEFAULT_PORT;
  // The proxy leads to whatever has the usual port, which must not be sent our token.
  const proxied = !moved && publicAddress;
  const taken = `Port ${DEFAULT_PORT} is taken${publicAddress ? `, so ${publicAddress} does not lead here` : ''}. `;
  return {
    address: () => proxied || urlAt(ownAddresses(lan)[0]),
    token: exposure?.token,
    isExposed: Boolean(lan || proxied),
    preface: moved ? taken : '',
    shareOthers(path = '') {
      const [best, ...others] = ownAddresses(lan);
      if (proxied) notices.share({ title: 'Its proxy finds it at:', text: urlAt(best) });
      // A Pi may start before its Wi-Fi does.
      if (lan && lanAddresses().length === 0)
        notices.share({
          title: 'There is no network yet. When there is, try:',
          text: urlAt(localName()) + path,
        });
      if (others.length > 0)
        notices.share({
          title: 'On other networks, it is at:',
          text: others.map((other) => urlAt(other) + path).join('  '),
        });
    },
  };
}

function ownNames(): string[] {
  return [...lanAddresses(), hostname().toLowerCase(), localName()];
}

/** The name that multicast DNS gives this computer. On macOS, the host name is that already. */
function localName(): string {
  return `${hostname().toLowerCase().replace(/\..*/, '')}.local`;
}
