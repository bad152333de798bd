// The setup's place in the EEPROM, for whoever builds a simulated board. See docs/eeprom.md.

import { sameItems } from '../host/base/lists.ts';
import { seededRandom } from '../host/base/random.ts';
import { EEPROM_VERSION } from '../host/board/eeprom.ts';
import { crc16 } from '../host/board/serial/framing.ts';
import type { StoredSetup } from '../host/eeprom/stored-setup.ts';
import { BLANK_SETUP, decodeSetup, encodeSetup } from '../host/eeprom/stored-setup.ts';
import { EEPROM_BYTES, ERASED_BYTE } from './chip/eeprom.ts';

/** A copy is the version, the contents and a checksum. */
const COPY_BYTES = encodeSetup(BLANK_SETUP).length + 3;

function copyOf(contents: readonly number[]): number[] {
  const body = [EEPROM_VERSION, ...contents];
  const checksum = crc16(String.fromCharCode(...body));
  return [...body, checksum >> 8, checksum & 0xff];
}

export function setupInImage(image: Uint8Array): StoredSetup | undefined {
  for (const start of [0, COPY_BYTES]) {
    const copy = [...image.subarray(start, start + COPY_BYTES)];
    const bytes = copy.slice(1, -2);
    if (sameItems(copyOf(bytes), copy)) return decodeSetup({ state: 'sound', bytes });
  }
  return undefined;
}

/** With no `setup`, that part is blank. */
export function imageWithSetup(image: Uint8Array, setup: StoredSetup | undefined): Uint8Array {
  const changed = image.slice().fill(ERASED_BYTE, 0, 2 * COPY_BYTES);
  if (setup) for (const start of [0, COPY_BYTES]) changed.set(copyOf(encodeSetup(setup)), start);
  return changed;
}

export function blankImage(): Uint8Array {
  return new Uint8Array(EEPROM_BYTES).fill(ERASED_BYTE);
}

/** Noise, in which every part is damaged. */
export function corruptImage(): Uint8Array {
  const random = seededRandom(1);
  return blankImage().map(() => 256 * random());
}
