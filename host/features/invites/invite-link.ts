// An invite in the fragment of a page's address, which no server is sent. The route is
// `join/VERSION/BROKER/TABLE/PLAYER/KEY`, or ends in `TABLE/watch`, so a cut always shows.
// BROKER and TABLE are percent-encoded. A BROKER of `-` is the `mqtt` beside the page.
import { InputError } from '../../base/errors.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { parseBroker, unescaped } from '../../mqtt/client/address.ts';
import type { Invite } from '../../mqtt/invite.ts';
import { isLoopback } from '../../text/loopback.ts';
import { isTableName } from '../../text/names.ts';

export const JOIN_PATH = 'join';
/** In characters. It leaves room for the message that an invite came in. */
export const MAX_PASTED_LENGTH = 4000;
const VERSION = 1;
const BESIDE = '-';
const MARK = `#/${JOIN_PATH}/`;

/** What lets someone in at a table: to play, or without a `seat` to watch. */
export interface Ticket extends Pick<Invite, 'url' | 'table'> {
  readonly seat?: Pick<Invite, 'player' | 'key'>;
  /** The page whose own server is the broker. A Node host lets no other page connect to it. */
  readonly servedAt?: string;
}

/** Where the server of a page takes MQTT, if it does. */
export function brokerBeside(page: string): string {
  return page.replace(/^http/i, 'ws').replace(/[^/]*$/, 'mqtt');
}

/** `page` has neither a query nor a fragment. */
export function formatInviteLink(page: string, { url, table, seat }: Ticket): string {
  const broker = url === brokerBeside(page) ? BESIDE : encodeURIComponent(url);
  const right = seat ? `${seat.player}/${seat.key}` : 'watch';
  return `${page}${MARK}${VERSION}/${broker}/${encodeURIComponent(table)}/${right}`;
}

export function hasInviteLink(text: string): boolean {
  return tidied(text).includes(MARK);
}

/**
 * Finds a link, or else an invite as `formatInvite` writes it, in a message that may have been
 * wrapped, quoted or escaped. Throws an `InputError`, which never repeats the text.
 */
export function parseTicket(written: string): Ticket {
  if (written.length > MAX_PASTED_LENGTH)
    throw new InputError(phrase('invite-too-long', { most: MAX_PASTED_LENGTH }));
  const text = tidied(written);
  const mark = text.indexOf(MARK);
  if (mark >= 0) return fromLink(text.slice(0, mark), text.slice(mark + MARK.length));
  const [, url, version, rest = ''] =
    /^.*((?:mqtt|ws)s?:\/\/.+?)\/invite(\d{1,6})\/(.*)/i.exec(text) ?? [];
  if (url) return ticketOf(version, url, rest);
  throw new InputError(phrase(text.includes('/invite') ? 'invite-cut' : 'invite-not-ours'));
}

/** Why a browser that shows `page` cannot connect to that broker, if the addresses tell. */
export function barredFromPage(page: string, url: string): Phrase | undefined {
  const { protocol, hostname } = new URL(url);
  if (!protocol.startsWith('ws')) return phrase('broker-not-for-browsers', { url });
  const isMixed = page.startsWith('https:') && protocol === 'ws:' && !isLoopback(hostname);
  return isMixed ? phrase('broker-forbidden', { url }) : undefined;
}

function tidied(written: string): string {
  const text = written.replace(/[\s>\p{Cf}]/gu, '');
  // A mail filter hides a link, escaped as a whole, in one of its own.
  return text.includes(MARK) || !text.includes('%23') ? text : unescaped(text);
}

function fromLink(before: string, route: string): Ticket {
  const [version, broker = '', ...rest] = route.split('/');
  if (broker !== BESIDE) return ticketOf(version, unescaped(broker), rest.join('/'));
  const [, servedAt = ''] = /^.*(https?:\/\/[^/?@]+\/[^?]*)/i.exec(before) ?? [];
  return { ...ticketOf(version, brokerBeside(servedAt), rest.join('/')), servedAt };
}

function ticketOf(version: string | undefined, address: string, rest: string): Ticket {
  if (Number(version) > VERSION) throw new InputError(phrase('link-newer'));
  // What follows the key may be a full stop, or the rest of the message.
  const [, name = '', player, key] = /^([^/]+)\/(?:watch|([12])\/([\da-f]{32}))/i.exec(rest) ?? [];
  const table = unescaped(name);
  const url = plainUrl(address);
  if (version !== String(VERSION) || !url || !isTableName(table))
    throw new InputError(phrase('invite-cut'));
  if (!key) return { url, table };
  return { url, table, seat: { player: player === '1' ? 1 : 2, key: key.toLowerCase() } };
}

/** Without a user name, which could be made to read like a broker that the guest trusts. */
function plainUrl(address: string): string | undefined {
  try {
    return parseBroker(address).url;
  } catch {
    return undefined;
  }
}
