// Who may talk to the server. A page on another site must not, even through a name that leads here.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export interface Lan {
  /** Whoever has it may play. Everyone else, on this computer too, can only watch. */
  readonly token: string;
  /** The names and addresses by which this computer is known just now. */
  names(): readonly string[];
}

export function isForeign(
  { headers: { host = '', origin } }: IncomingMessage,
  lan: Lan | undefined,
): boolean {
  const name = /^(.*?)(:\d{1,5})?$/.exec(host.toLowerCase())?.[1] ?? '';
  const known = LOOPBACK_NAMES.includes(name) || lan?.names().includes(name);
  return (
    !known || (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`)
  );
}

export function mayControl(query: URLSearchParams, lan: Lan | undefined): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return !lan || timingSafeEqual(digest(query.get('token') ?? ''), digest(lan.token));
}
