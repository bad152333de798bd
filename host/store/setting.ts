import type { EntryValue } from '../text/entries.ts';
import type { Parser } from '../text/parsers.ts';

export interface Setting<T> {
  readonly read: Parser<T>;
  /** The key's comment in the settings file, and its flag's help. Both are English, as the keys are. */
  readonly about: string;
  /** In force when the file does not have the key. */
  readonly fallback: T;
  /** What the template shows. */
  readonly example: EntryValue;
}

export function setting<T extends EntryValue>(
  read: Parser<T>,
  fallback: NoInfer<T>,
  about: string,
): Setting<T> {
  return { read, about, fallback, example: fallback };
}

export function optional<T extends EntryValue>(
  read: Parser<T>,
  example: NoInfer<T>,
  about: string,
): Setting<T | undefined> {
  return { read, about, fallback: undefined, example };
}
