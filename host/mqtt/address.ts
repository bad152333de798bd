import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';

const PROTOCOLS = ['mqtt:', 'mqtts:', 'ws:', 'wss:'];
const MAX_LENGTH = 1000;

export interface Broker {
  /** Holds no credentials, so it may be printed and passed on. */
  readonly url: string;
  /** A WebSocket's query, which may hold a token. */
  readonly query: string;
  readonly username?: string;
  readonly password?: string;
  /** Certificates to trust instead of the system's, as PEM. */
  readonly ca?: string;
}

/** Its errors never repeat the text, which may hold a password. */
export function parseBroker(text: string): Broker {
  if (text.length > MAX_LENGTH)
    throw new InputError(phrase('broker-address-long', { most: MAX_LENGTH }));
  // The credentials are cut out first, since people do not escape the / # ? or @ in a password.
  const [, scheme = '', credentials, rest = ''] =
    /^(\w+:\/\/)(?:(.*)@)?(.*)$/.exec(text.trim()) ?? [];
  const url = URL.canParse(scheme + rest) ? new URL(scheme + rest) : undefined;
  if (!url?.hostname || !PROTOCOLS.includes(url.protocol)) {
    throw new InputError(phrase('broker-address-bad'));
  }
  const [, username, password] = /^([^:]*)(?::(.*))?$/.exec(credentials ?? '') ?? [];
  return {
    url: `${url.protocol}//${url.host}${url.pathname.replace(/^\/$/, '')}`,
    query: url.search,
    username: username ? unescaped(username) : undefined,
    password: password === undefined ? undefined : unescaped(password),
  };
}

/** A text whose escapes spell nothing is left as it is. */
export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
