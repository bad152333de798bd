// A sealed payload is a JSON object whose last field, `seals`, holds for each player who can check
// it an HMAC-SHA256 of the topic and of the object without that field.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Player } from '../table/table.ts';

export type SealKeys = ReadonlyMap<Player['number'], string>;

const FIELD = ',"seals":';

export function nonce(): string {
  return randomBytes(12).toString('hex');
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
    if (
      given &&
      timingSafeEqual(
        Buffer.from(given),
        Buffer.from(macOf(topic, `${payload.slice(0, at)}}`, key)),
      )
    )
      return player;
  }
  return undefined;
}

function macOf(topic: string, body: string, key: string): string {
  return createHmac('sha256', key).update(`${topic}\n${body}`).digest('hex');
}
