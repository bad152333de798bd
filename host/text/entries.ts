import { InputError } from '../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../base/phrase.ts';
import { EncodingError } from './decode.ts';
import { numberParser, type Parser } from './parsers.ts';
import { quoted } from './quoting.ts';
import { didYouMean, folded } from './spelling.ts';
import { formatValue, splitValue, trimmed } from './values.ts';

const MAX_LINE_LENGTH = 1000;
/**
 * A word processor's line break ends a line too, unless plain words follow it: files that Sowlight
 * has saved may have one within a comment or a name. U+0085 never does, for the same reason.
 */
const LINE_END =
  /\r\n|\n|\r|[\v\f\u2028\u2029](?=[^\v\f\u2028\u2029\r\n]{0,100}[:=：]|[ \t]*(?:[#\v\f\u2028\u2029\r\n]|$))/;
/** How a .docx or .odt, an .rtf and a .pdf begin. */
const DOCUMENT = /^(?:PK\p{Cc}{2}|\{\\rtf|%PDF-)/u;
/** As UTF-16 with no byte order mark begins, when it is read as UTF-8. */
const SPACED_BY_NULS = /^\0?[^\0]\0+[^\0]\0/;
const CONTROL = /(?!\t)\p{Cc}/u;
/** Nearly every line that Sowlight writes has nothing to trim, unquote or cut off, so it is read without those steps. */
const BARE_ENTRY = /^\w[\w ]{0,40}\b: \b[\w ,/-]{1,200}\b$/;

export interface Entry {
  /** Counted from 1. */
  readonly line: number;
  /** As it was written. Compare it with `hasKey`. */
  readonly key: string;
  /** Missing if the line is no `key: value`. */
  readonly value?: string;
  /** What follows the value, with the spaces before it. */
  readonly comment?: string;
}

export type Parsers = Readonly<Record<string, Parser<unknown>>>;
export type Parsed<R extends Parsers> = { -readonly [Key in keyof R]: ReturnType<R[Key]> };
export type EntryValue = string | number | boolean;

/** The text may be sound, so it must be neither mended nor set aside. */
export class NewerVersionError extends InputError {}

export function splitLines(text: string): string[] {
  return text.split(LINE_END);
}

export function checkPlainText(text: string): void {
  if (DOCUMENT.test(text)) throw new InputError(phrase('not-plain-text'));
  if (SPACED_BY_NULS.test(text)) throw new EncodingError(phrase('not-utf8'));
}

/**
 * Every line that is neither blank nor a comment. It throws only for what is no text file at all:
 * other mistakes come out when an entry is read.
 */
export function entriesOf(text: string): Entry[] {
  checkPlainText(text);
  return splitLines(text)
    .map((written, index) => entryAt(index + 1, written))
    .filter((entry) => entry !== undefined);
}

function entryAt(line: number, written: string): Entry | undefined {
  if (BARE_ENTRY.test(written)) {
    const at = written.indexOf(':');
    return { line, key: written.slice(0, at), value: written.slice(at + 2) };
  }
  const content = trimmed(written);
  if (content === '' || content.startsWith('#')) return undefined;
  const at = content.search(/[:=：]/);
  if (at < 1 || content.length > MAX_LINE_LENGTH) return { line, key: content };
  return { line, key: content.slice(0, at).trim(), ...splitValue(content.slice(at + 1)) };
}

export function hasKey(entry: Entry, key: string): boolean {
  return entry.key === key || folded(entry.key) === folded(key);
}

/** The key of `readers` that the entry has, however it is written there. */
export function keyAmong(entry: Entry, readers: Parsers): string | undefined {
  if (Object.hasOwn(readers, entry.key)) return entry.key;
  return Object.keys(readers).find((key) => hasKey(entry, key));
}

/** Refuses a key that has no parser, and one that comes twice. */
export function readEntries<R extends Parsers>(
  entries: readonly Entry[],
  readers: R,
): Partial<Parsed<R>> {
  const lines = new Map<string, number>();
  const values: Record<string, unknown> = {};
  for (const entry of entries) {
    const key = keyAmong(entry, readers);
    const read = key && readers[key];
    if (!key || !read) throw unknownKey(entry, Object.keys(readers));
    if (lines.has(key)) {
      throw errorAt(entry, phrase('key-twice', { key, line: lines.get(key) ?? 0 }));
    }
    lines.set(key, entry.line);
    values[key] = readValue(entry, read);
  }
  return values as Partial<Parsed<R>>;
}

export function readValue<T>(entry: Entry, read: Parser<T>): T {
  if (entry.value === undefined) throw noEntry(entry);
  try {
    return read(entry.value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [key, why] = [quoted(entry.key), error.reason];
    throw errorAt(
      entry,
      entry.value === ''
        ? phrase('empty-value', { key, why })
        : phrase('bad-value', { key, value: quoted(entry.value), why }),
    );
  }
}

export const parseVersion: Parser<number> = numberParser(1, 9999);

/** Call it before anything else is read, since a newer format may have other keys. */
export function checkVersion(entries: readonly Entry[], newest: number): void {
  const entry = entries.find((candidate) => hasKey(candidate, 'version'));
  refuseNewer(entry ? readValue(entry, parseVersion) : 1, newest);
}

export function refuseNewer(version: number, newest: number): void {
  if (version <= newest) return;
  throw new NewerVersionError(phrase('newer-format', { version, newest }));
}

export function errorAt({ line }: Pick<Entry, 'line'>, why: Phrase): InputError {
  return new InputError(phrase('at-line', { line, why }));
}

/** One line, without its ending. */
export function formatEntry(key: string, value: EntryValue): string {
  if (typeof value === 'boolean') return `${key}: ${value ? 'yes' : 'no'}`;
  const text = String(value);
  if (splitLines(text).length > 1) throw new InputError(phrase('not-one-line', { key }));
  return `${key}: ${formatValue(text)}`;
}

export function formatEntries(values: Readonly<Record<string, EntryValue>>): string {
  return Object.entries(values)
    .map(([key, value]) => `${formatEntry(key, value)}\n`)
    .join('');
}

function noEntry(entry: Entry): InputError {
  const { key } = entry;
  if (key.length > MAX_LINE_LENGTH)
    return errorAt(entry, phrase('long-line', { most: MAX_LINE_LENGTH }));
  return errorAt(
    entry,
    phrase(CONTROL.test(key) ? 'control-characters' : 'not-an-entry', { text: quoted(key) }),
  );
}

function unknownKey(entry: Entry, keys: readonly string[]): InputError {
  if (entry.value === undefined || CONTROL.test(entry.key)) return noEntry(entry);
  const advice = didYouMean(entry.key, keys) ?? phrase('known-keys', { keys });
  return errorAt(entry, paragraph(phrase('unknown-key', { key: quoted(entry.key) }), advice));
}
