// Who may talk to the server. A page on another site must not, even through a name that leads here.

import type { IncomingMessage } from 'node:http';
import { sameSecret } from '../../base/same-secret.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/**
 * How others reach the server, over a network or through a proxy. A proxy makes every stranger look
 * local, and anyone can write a header, so nothing but the token tells who the owner is.
 */
export interface Exposure {
  /** Whoever has it may play. Everyone else, on this computer too, can only watch. */
  readonly token: string;
  /** The names and addresses by which this computer is reached directly just now. */
  names(): readonly string[];
  /** Where a reverse proxy offers the app. Its path ends in a slash. */
  readonly publicAddress?: URL;
}

export function isForeign({ headers }: IncomingMessage, exposure: Exposure | undefined): boolean {
  const host = headers.host?.toLowerCase() ?? '';
  const origin = headers.origin?.toLowerCase();
  const name = /^(.*?)(:\d{1,5})?$/.exec(host)?.[1] ?? '';
  const direct = LOOPBACK_NAMES.includes(name) || exposure?.names().includes(name);
  // A proxy may pass the public name on, with or without its port, or put ours in its place.
  if (!direct && name !== exposure?.publicAddress?.hostname) return true;
  if (origin === undefined || origin === exposure?.publicAddress?.origin) return false;
  return !direct || origin !== `http://${host}`;
}

/** Whether it may have come through a proxy, and so from anywhere. */
export function mayBeProxied(
  { headers }: IncomingMessage,
  exposure: Exposure | undefined,
): boolean {
  if (exposure?.publicAddress) return true;
  return Object.keys(headers).some((header) => PROXY_HEADER.test(header));
}

export function mayControl(
  request: IncomingMessage,
  query: URLSearchParams,
  exposure: Exposure | undefined,
): boolean {
  // A proxy that nobody has told us of must not hand the table to whoever comes through it.
  if (!exposure) return !mayBeProxied(request, exposure);
  return sameSecret(query.get('token') ?? '', exposure.token);
}
