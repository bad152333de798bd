// A sealed payload is a JSON object whose last field, `seals`, holds for each player who can check
// it an HMAC-SHA256 of the topic and of the object without that field.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type RandomBytes, randomHex } from '../base/random.ts';
import { sameSecret } from '../base/same-secret.ts';
import type { Player } from '../table/table.ts';

export type SealKeys = ReadonlyMap<Player['number'], string>;

const FIELD = ',"seals":';

export function nonce(randomBytes: RandomBytes): string {
  return randomHex(randomBytes, 12);
}

export function seal(topic: string, message: object, keys: SealKeys): string {
  const body = JSON.stringify(message);
  if (keys.size === 0) return body;
  const seals = Object.fromEntries(
    [...keys].map(([player, key]) => [player, macOf(topic, body, key)]),
  );
  return `${body.slice(0, -1)}${FIELD}${JSON.stringify(seals)}}`;
}

/** The player whose key sealed the payload. It parses nothing, so a forgery costs little. */
export function sealedBy(
  topic: string,
  payload: string,
  keys: SealKeys,
): Player['number'] | undefined {
  const at = payload.lastIndexOf(FIELD);
  const seals = payload.slice(at + FIELD.length);
  // Nothing may follow the seals, or it would pass for part of what was sealed.
  if (at < 0 || !/^\{"[12]":"[\da-f]{64}"(,"[12]":"[\da-f]{64}")?\}\}$/.test(seals))
    return undefined;
  for (const [player, key] of keys) {
    const given = new RegExp(`"${player}":"(\\w+)"`).exec(seals)?.[1];
    if (given && sameSecret(given, macOf(topic, `${payload.slice(0, at)}}`, key))) return player;
  }
  return undefined;
}

/** Whether a payload has a seal for that player, right or wrong. */
export function hasSealFor(payload: string, player: Player['number']): boolean {
  const at = payload.lastIndexOf(FIELD);
  return at >= 0 && payload.includes(`"${player}":`, at);
}

function macOf(topic: string, body: string, key: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(`${topic}\n${body}`)));
}
