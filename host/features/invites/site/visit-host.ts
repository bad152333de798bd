// The worker's side of a visit.
import { reasonOf } from '../../../base/errors.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Caller } from '../../../context/context.ts';
import type { Platform } from '../../../context/platform.ts';
import type { PageHost } from '../../../rpc/page-host.ts';
import { openSession } from '../../../session/session.ts';
import type { Visit } from './visit.ts';

/** Resolves when the table has been found, or the lifetime has ended. Never rejects. */
export async function hostVisit(
  { ticket: { url, table, seat }, name, username, password, onBoard }: Visit,
  platform: Platform,
  caller: Caller,
  lobby: PageHost,
): Promise<void> {
  const connecting = phrase('broker-connecting', { url });
  let [why, problem]: [Phrase, Phrase?] = [connecting];
  // Until the first try has failed, the broker is not out of reach.
  const explain = (): void =>
    lobby.explain(problem ?? (why.code === 'lobby-no-broker' ? connecting : why));
  explain();
  try {
    const session = await openSession(
      {
        role: seat
          ? { type: 'join', invite: { url, table, ...seat }, name }
          : { type: 'watch', table },
        board: { kind: 'board', attached: onBoard, firmata: false },
        broker: { address: url, ...(username && { username, password }) },
        onScreen: true,
      },
      platform,
      {
        ...caller,
        waiting(news) {
          why = news;
          explain();
        },
        brokerTrouble(news) {
          problem = news;
          caller.brokerTrouble?.(news);
          explain();
        },
      },
    );
    if (!session) return;
    session.openPages(lobby);
    session.start();
  } catch (error) {
    lobby.explain(reasonOf(error));
  }
}
