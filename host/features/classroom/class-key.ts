// The key in the pupils' link, without which a class's broker lets nobody in.
import type { RandomBytes } from '../../base/random.ts';

/** Small letters need no second keyboard. These spell no word, and none looks like another or like two others. */
const LETTERS = 'bcdfghjkmnpstwxz';
const LENGTH = 8;
/** Of a key as it is typed. */
export const MAX_KEY_LENGTH = 40;
export const KEY_PATTERN = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

export function newClassKey(randomBytes: RandomBytes): string {
  return Array.from(randomBytes(LENGTH), (byte) => LETTERS[byte % LETTERS.length]).join('');
}

/** Forgives capitals, spaces and punctuation, also as an address escapes them. */
export function tidyKey(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/%[\da-f]{2}|[^a-z\d]/g, '')
    .slice(0, MAX_KEY_LENGTH);
}

/** A client gives the key as its user name. */
export function withClassKey(broker: string, key: string): string {
  return key ? broker.replace('//', `//${key}@`) : broker;
}
