import { JOIN_PATH } from '../features/invites/invite-link.ts';
import type { Listing } from '../features/mirror/mirroring.ts';
import type { PageHost } from '../rpc/page-host.ts';
import type { BoardKind } from '../store/settings-keys.ts';
import { qrText } from '../terminal/qr-text.ts';
import { type AppOptions, startAppServer } from './app-server.ts';
import type { Context } from './context.ts';

/** `listing` is that of a table that this host has put on a broker. Gives the address of its guests' page. */
export async function serveApp(
  context: Context,
  pages: PageHost,
  kind: BoardKind,
  options: AppOptions,
  listing?: Listing,
): Promise<string> {
  const { notices } = context;
  const server = await startAppServer(context, options, {
    pages,
    kind,
    identity: listing?.identity,
    sitePath: listing && `/${JOIN_PATH}`,
    broker: listing?.admit,
  });
  const { token, preface } = server;
  notices.share({
    title: `${preface}The app${token ? ', to watch,' : ''} is at`,
    text: server.address(),
    inline: true,
  });
  server.shareOthers();
  if (token) {
    const link = `${server.address()}?token=${token}`;
    const text = await qrText(link);
    notices.share({ title: `To play, scan this or open ${link}`, text, urgent: true });
  }
  return new URL(JOIN_PATH, server.address()).href;
}
