import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { sameItems } from '../../base/lists.ts';
import { flashImage } from '../hex.ts';
import { PAGE_BYTES } from './stk500.ts';

/** An ATmega328P's flash, less the 2 KB of the largest Arduino bootloader. */
const PROGRAM_BYTES = 30_720;
const ERASED = 0xff;

/** The compiler puts the firmware's name right after the interrupt vectors, within these pages. */
export const IDENTIFYING_PAGES = 4;

const IDENTITY = /sowlight \d{1,5} ([\w.+-]{1,32})[\0 ]/;
const UNFINISHED_MARK = 'sowlight unfinished 1\0';
/** `rjmp .-2`, which jumps to itself. */
const HALT = [0xff, 0xcf];

/**
 * Stands in for the first page until all others have been read back. Half of one program and half
 * of another could drive any pin; this one does nothing, and tells the next run whose it is.
 */
export const UNFINISHED_PAGE: Uint8Array = new Uint8Array(PAGE_BYTES).fill(ERASED);
UNFINISHED_PAGE.set([...HALT, ...utf8ToBytes(UNFINISHED_MARK)]);

export type FlashContents =
  | { readonly kind: 'ours'; readonly version: string }
  | { readonly kind: 'blank' | 'unfinished' | 'foreign' };

/** What a chip holds, going by the start of its flash. */
export function recognizeFlash(start: Uint8Array): FlashContents {
  // A run that was cut off between erasing and writing the first page leaves it like this too.
  if (start.subarray(0, PAGE_BYTES).every((byte) => byte === ERASED)) return { kind: 'blank' };
  if (sameItems(start.subarray(0, PAGE_BYTES), UNFINISHED_PAGE)) return { kind: 'unfinished' };
  const version = IDENTITY.exec(String.fromCharCode(...start))?.[1];
  return version === undefined ? { kind: 'foreign' } : { kind: 'ours', version };
}

/** The pages of an Intel HEX file, from the first to the last that it uses. */
export function pagesOf(hex: string): Uint8Array[] {
  const image = flashImage(hex, PROGRAM_BYTES);
  const bytes = image.findLastIndex((byte) => byte !== ERASED) + 1;
  return Array.from({ length: Math.ceil(bytes / PAGE_BYTES) }, (_, page) =>
    image.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  );
}

/** The version of the firmware in an Intel HEX file. Empty if it is not Sowlight's. */
export function versionInHex(hex: string): string {
  const contents = recognizeFlash(concatBytes(...pagesOf(hex).slice(0, IDENTIFYING_PAGES)));
  return contents.kind === 'ours' ? contents.version : '';
}
