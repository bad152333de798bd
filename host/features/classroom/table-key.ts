// A pupil's table is named after a hash of its secret key. So the broker can tell the owner of any
// name without keeping a list, and nobody can take a name while its tablet sleeps.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export function tableNameOf(key: string): string {
  return `class-${bytesToHex(sha256(utf8ToBytes(key))).slice(0, 16)}`;
}
