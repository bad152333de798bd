// Which chips run the firmware, and how to tell the boards that only look like an Uno or a Nano.
import { bytesToHex } from '@noble/hashes/utils.js';
import { Failure } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { UNFINISHED_PAGE } from './flash-image.ts';
import { PAGE_BYTES, type Stk500 } from './stk500.ts';

/** By signature. All have the ATmega328P's memory, registers and first 26 interrupt vectors. */
const SUPPORTED_CHIPS: Readonly<Record<string, string>> = {
  '1E950F': 'ATmega328P',
  '1E9514': 'ATmega328',
  '1E9516': 'ATmega328PB',
};

/** What else is sold on boards with such a bootloader. */
const OTHER_CHIPS: Readonly<Record<string, string>> = {
  '1E9307': 'ATmega8',
  '1E930A': 'ATmega88',
  '1E930F': 'ATmega88P',
  '1E9406': 'ATmega168',
  '1E940B': 'ATmega168P',
  '1E9415': 'ATmega168PB',
  '1E960A': 'ATmega644P',
  '1E9703': 'ATmega1280',
  '1E9705': 'ATmega1284P',
  '1E9801': 'ATmega2560',
};

/**
 * These have no such bootloader to ask, and are known by their USB ids. The vendor counts:
 * 2a03:0057 is the first Uno WiFi, which has an ATmega328P.
 */
const OTHER_ARDUINOS: Readonly<Record<string, readonly string[]>> = {
  'Uno R4 Minima': ['2341:0069', '2341:0369'],
  'Uno R4 WiFi': ['2341:1002', '2341:006d'],
  'Nano R4': ['2341:0074', '2341:0374'],
  'Nano Every': ['2341:0058'],
  'Nano 33 IoT': ['2341:0057', '2341:8057'],
  'Nano 33 BLE': ['2341:005a', '2341:805a', '2341:015a', '2341:025a'],
  'Nano RP2040 Connect': ['2341:005e', '2341:805e', '2341:015e', '2341:025e'],
  'Nano ESP32': ['2341:0070'],
  Leonardo: ['2341:0036', '2341:8036', '2a03:0036', '2a03:8036'],
  Micro: ['2341:0037', '2341:8037', '2341:0237', '2341:8237', '2a03:0037', '2a03:8037'],
  Mega: ['2341:0010', '2341:0042', '2341:0210', '2341:0242', '2a03:0010', '2a03:0042'],
  'Mega ADK': ['2341:003f', '2341:0044', '2a03:003f', '2a03:0044'],
};

/** An LGT8F328P claims an ATmega328P's signature, but has its bootloader here. */
const LGT_BOOT_PAGE = 0x7400 / PAGE_BYTES;
/** That begins with `clr r1`, and soon has an `sts` to 0xF2, where an ATmega has no register. */
const LGT_BOOT_CODE = /^1124(?:.{4})*.093f200/;
/** It answers for the reset vector from a copy of its own. */
const RESET_VECTOR_BYTES = 4;

/** Throws a `Failure` if the USB id is that of a board which cannot run the firmware. */
export function checkUsbId(path: string, usbId = ''): void {
  const [model] = Object.entries(OTHER_ARDUINOS).find(([, ids]) => ids.includes(usbId)) ?? [];
  if (model) throw new Failure(phrase('flash-other-board', { path, model }));
}

/** The chip's name. Rejects with a `Failure` if it cannot run the firmware. */
export async function identifyChip(
  path: string,
  signature: string,
  bootloader: Stk500,
): Promise<string> {
  const chip = SUPPORTED_CHIPS[signature];
  if (!chip) {
    const other = OTHER_CHIPS[signature];
    throw new Failure(
      other
        ? phrase('flash-other-chip', { path, chip: other, signature })
        : phrase('flash-unknown-chip', { path, signature }),
    );
  }
  if (LGT_BOOT_CODE.test(bytesToHex(await bootloader.readPage(LGT_BOOT_PAGE))))
    throw new Failure(phrase('flash-lgt8f', { path }));
  return chip;
}

/**
 * Whether the first page was written over its stand-in without being erased, which only clears bits.
 * An LGT8F328P's bootloader erases a page once a run, so this gives away any other build of it.
 */
export function wasNotErased(found: Uint8Array, written: Uint8Array): boolean {
  return written.every(
    (byte, index) =>
      index < RESET_VECTOR_BYTES || found[index] === (byte & (UNFINISHED_PAGE[index] ?? 0)),
  );
}
