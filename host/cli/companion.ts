// Serves the companion app for a session.
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { Lan } from '../node/http/guard.ts';
import { WebServer } from '../node/http/server.ts';
import { lanAddresses, listen, ownAddress } from '../node/listen.ts';
import { systemClock } from '../node/system-clock.ts';
import { loadIdentity } from '../store/identity.ts';
import { SavedGames } from '../store/saved-games.ts';
import { PageHost } from '../web/page-host.ts';
import type { PageParts } from '../web/parts.ts';
import { english } from '../words/english.ts';
import type { Context } from './context.ts';
import type { WebFlags } from './flags.ts';

const DEFAULT_PORT = 4848;

export async function serveApp(
  context: Context,
  flags: WebFlags,
  parts: Omit<PageParts, 'games'>,
): Promise<PageHost> {
  const { lifetime, home, kind, notices } = context;
  const root = dirname(createRequire(import.meta.url).resolve('sowlight/package.json'));
  const lan: Lan | undefined = flags.lan
    ? {
        token: loadIdentity({
          home,
          kind,
          newKeys: false,
          randomBytes,
          say: (message) => notices.say(english(message)),
        }).token,
        names: ownNames,
      }
    : undefined;
  const pages = new PageHost({ ...parts, games: new SavedGames(home) }, systemClock);
  const server = new WebServer({
    pages,
    clock: systemClock,
    folder: join(root, 'dist', 'app'),
    lan,
  });
  lifetime.onEnd(() => server.stop());

  // A port that was asked for by number is wanted for a reason, so no other will do.
  const wanted = typeof flags.web === 'number' ? flags.web : undefined;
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
  return pages;
}

function ownNames(): string[] {
  const name = hostname().toLowerCase();
  return [...lanAddresses(), name, `${name}.local`];
}
