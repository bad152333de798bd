// What the owner's page is told of the ways to its table.

import type { Source } from '../../base/emitter.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { formatInvite } from '../../mqtt/invite.ts';
import { guestsOf, type Player, type TableState } from '../../table/table.ts';
import { isLoopback } from '../../text/loopback.ts';
import { barredFromPage, brokerBeside, formatInviteLink, type Ticket } from './invite-link.ts';

/** Stands for the page in a link that can only be pasted. A file's address is nobody else's business. */
const NO_PAGE = 'sowlight';

/** A link that opens a page, or else a text that must be pasted into one. */
export interface Handout {
  readonly text: string;
  readonly opens: boolean;
}

/** It has the keys, so it is only ever a reply to a page with control. */
export interface InviteList {
  readonly broker: { readonly url: string; readonly username?: string } | null;
  readonly connected: boolean;
  /** Why a broker that the page has chosen is not connected. */
  readonly problem?: Phrase;
  /** The table's name, while it is put on the broker. */
  readonly table?: string;
  /** Why a link will not simply open on another device, and what to do. */
  readonly caveat?: Phrase;
  readonly seats: readonly (Handout & { readonly player: 1 | 2 })[];
  readonly watch?: Handout;
}

export interface BrokerLogin {
  readonly address: string;
  readonly username?: string;
  readonly password?: string;
}

/** A table on a broker. */
export interface MirroredTable {
  readonly url: string;
  readonly table: string;
  readonly connected: boolean;
  /** The browser edition that links open. Without it, that is the page that asks. */
  readonly page?: string;
  keyOf(player: Player['number']): string;
}

/** A broker that is chosen on the page, and used only while a guest has a seat. */
export interface BrokerChoice {
  readonly chosen: InviteList['broker'];
  readonly problem: Phrase | undefined;
  /** `null` forgets it. Rejects with an `InputError` if the address will not do. */
  choose(login: BrokerLogin | null): Promise<void>;
  voidInvites(): Promise<void>;
}

/** What a host that offers seats to guests knows of them. */
export interface InviteSource {
  readonly changes: Source<unknown>;
  readonly mirrored: MirroredTable | undefined;
  readonly choice?: BrokerChoice;
}

export function listInvites(
  { mirrored, choice }: InviteSource,
  state: TableState,
  asker: string,
): InviteList {
  const known = {
    broker: choice?.chosen ?? (mirrored ? { url: mirrored.url } : null),
    connected: mirrored?.connected ?? false,
    problem: choice?.problem,
  };
  if (!mirrored) return { ...known, seats: [] };
  const { url, table, page = asker } = mirrored;
  const barred = barredFromPage(page, url);
  const opens = page.startsWith('http') && !barred;
  const handout = (seat?: Ticket['seat']): Handout => {
    if (!opens && seat) return { text: formatInvite({ url, table, ...seat }), opens };
    const text = formatInviteLink(opens ? page : NO_PAGE, { url, table, seat });
    return { text, opens };
  };
  const seats = guestsOf(state).map(({ number: player }) => ({
    player,
    ...handout({ player, key: mirrored.keyOf(player) }),
  }));
  return {
    ...known,
    table,
    caveat: caveatOf(page, url),
    seats,
    watch: barred ? undefined : handout(),
  };
}

/** Why a link from that page to that broker would not open on somebody else's device. */
export function caveatOf(page: string, url: string): Phrase | undefined {
  if (!url.startsWith('ws')) return phrase('invite-no-browser', { url });
  if (barredFromPage(page, url)) return phrase('invite-unencrypted', { url });
  if (!page.startsWith('http')) return phrase('invite-from-file');
  if (isLoopback(new URL(url).hostname))
    return phrase(url === brokerBeside(page) ? 'invite-host-only-here' : 'invite-broker-only-here');
  return isLoopback(new URL(page).hostname) ? phrase('invite-page-only-here') : undefined;
}
