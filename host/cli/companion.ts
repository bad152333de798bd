import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { Lan } from '../node/http/guard.ts';
import { WebServer } from '../node/http/server.ts';
import { lanAddresses, listen, ownAddress } from '../node/listen.ts';
import type { Identity } from '../store/identity.ts';
import type { BoardKind } from '../store/settings-keys.ts';
import type { Lobby } from '../web/lobby.ts';
import type { Context } from './context.ts';

const DEFAULT_PORT = 4848;

export interface AppOptions {
  /** Without it, the usual port or the next that is free. */
  readonly port: number | undefined;
  readonly lan: boolean;
}

/** `known` is the identity, if the session has read it already. */
export async function serveApp(
  { lifetime, platform, notices, say }: Context,
  pages: Lobby,
  kind: BoardKind,
  options: AppOptions,
  known?: Identity,
): Promise<void> {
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
  const lan: Lan | undefined = options.lan
    ? { token: (await identity()).token, names: ownNames }
    : undefined;
  const server = new WebServer({
    pages,
    clock,
    folder: join(root, 'dist', 'app'),
    lan,
  });
  lifetime.onEnd(() => server.stop());

  // A port that was asked for by number is wanted for a reason, so no other will do.
  const wanted = options.port;
  const port = await listen(server.http, wanted ?? DEFAULT_PORT, {
    lan: lan !== undefined,
    orNext: wanted === undefined,
  });
  const address = `http://${ownAddress(lan !== undefined)}:${port}/`;
  const taken =
    wanted === undefined && port !== DEFAULT_PORT ? `Port ${DEFAULT_PORT} is taken. ` : '';
  notices.share({
    title: `${taken}The app${lan ? ', to watch,' : ''} is at`,
    text: address,
    inline: true,
  });
  if (lan) {
    const link = `${address}?token=${lan.token}`;
    const { renderUnicodeCompact } = await import('uqr');
    notices.share({
      title: `To play, scan this or open ${link}`,
      text: renderUnicodeCompact(link, { border: 2 }),
      urgent: true,
    });
  }
}

function ownNames(): string[] {
  const name = hostname().toLowerCase();
  return [...lanAddresses(), name, `${name}.local`];
}
