import { bytesToHex } from '@noble/hashes/utils.js';

/** Chance, passed in: a number from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

/** Bytes that nobody can guess, for keys and nonces. */
export type RandomBytes = (count: number) => Uint8Array;

/** `count` random bytes, as twice as many hexadecimal digits. */
export function randomHex(randomBytes: RandomBytes, count: number): string {
  return bytesToHex(randomBytes(count));
}

/** The same numbers for the same seed: a 32-bit counter, scrambled by multiplying and shifting. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  const choice = choices[Math.floor(random() * choices.length)];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}
