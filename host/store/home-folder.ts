// All that the store needs of a platform. A name is relative to the folder, with / between its parts.
import { InputError } from '../base/errors.ts';

export const MAX_FILE_BYTES = 1_000_000;

/** The system would not hand the file over, which says nothing about what is in it. */
export class UnreadableError extends InputError {}

/** Where the platform has paths, an absolute one is a name too. */
export interface ReadableFolder {
  /** Where the user would look for it; of the empty name, for the folder itself. Never fails. */
  pathOf(name: string): string;
  /** Never fails: what is out of reach is not there. */
  has(name: string): boolean;
  /**
   * Throws an `InputError` that names the file: an `UnreadableError` if it is missing or withheld,
   * and a plain one if it is no file or is over `MAX_FILE_BYTES`.
   */
  read(name: string): Uint8Array;
}

/**
 * Where settings, games and identities are kept. Text is written as UTF-8, and is safe from a power
 * cut when the call returns. Unless it says otherwise, a method fails with a `Failure` whose reason
 * is the cause alone, such as `disk-full`: the caller says what was being done.
 */
export interface HomeFolder extends ReadableFolder {
  /** The names in a subfolder, in any order. A missing subfolder is empty. */
  list(subfolder: string): string[];
  /** Its size in bytes, and when it was written in ms. Nothing if it is missing. */
  stat(name: string): { readonly size: number; readonly writtenAt: number } | undefined;
  /**
   * Even after a failure, the file is the old one or the new. A new `secret` one is for its owner
   * alone. It refuses a text over `MAX_FILE_BYTES`, which could not be read again.
   */
  replace(name: string, text: string, options?: { readonly secret: boolean }): void;
  /**
   * Where each write waits for a disk: makes many new files at once, from their texts by name. It never
   * fails, and gives the names of those that it made. It makes none that is there already.
   */
  addAll?(subfolder: string, texts: ReadonlyMap<string, string>): Promise<string[]>;
  /** Appends only to a file of `size` bytes, and says whether it did. A failure may leave a part of `text`. */
  append(name: string, size: number, text: string): boolean;
  /** After a failure, the file is where it was. */
  move(name: string, to: string): void;
  /** Never fails: it is for a file that does no harm if it stays. */
  discard(name: string): void;
  /** Takes a name that no other running host on this folder has. Never fails. */
  claim(wanted: string): Claim;
}

export interface Claim {
  /** The name asked for, or `name-2` and so on if other hosts have that. */
  readonly name: string;
  /** Makes the claim known if that could not be done before, or it has been lost. Fails as a write does. */
  renew(): void;
  /** Never fails. */
  release(): void;
}
