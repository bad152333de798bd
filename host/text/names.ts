import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { trimmed } from './values.ts';

export const MAX_NAME_LENGTH = 40;

/** Control, bidi and other unseen characters, but not the joiners and tags that Persian and emoji need. A flag's tags are captured. */
const UNSEEN =
  /(\u{1f3f4}[\u{e0020}-\u{e007e}]{0,6}[\u{e0020}-\u{e007f}]?)|(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** Unlike the marks that come with pasted text, these are no accident: they steer a screen. */
const STEERING = /[\p{Cc}\p{Cs}\u202d\u202e]/u;
const SEEN = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** Such a name has nothing to tidy. */
const PLAIN_NAME = /^\w+( \w+)*$/;

/** A name that is safe to show, made from any text. It is empty if the text shows nothing. */
export function cleanName(text: string): string {
  return cleanText(text, MAX_NAME_LENGTH);
}

export function cleanText(text: string, maxLength: number): string {
  const clean = cut(visible(text), maxLength).trim();
  return SEEN.test(clean) ? clean : '';
}

/** A name is one person in any letter case. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** A table's name is one level of a topic and one word of a command, with no wildcard in it. */
export function isTableName(text: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,39}$/u.test(text);
}

export function parseTableName(text: string): string {
  if (isTableName(trimmed(tidy(text)))) return trimmed(tidy(text));
  throw new InputError(phrase('bad-table-name'));
}

/** For a name that its writer can correct: refuses what `cleanName` would cut. */
export function parseName(text: string): string {
  if (PLAIN_NAME.test(text) && text.length <= MAX_NAME_LENGTH) return text;
  const name = visible(text);
  if (name && name === cleanName(name) && !STEERING.test(tidy(text))) return name;
  throw new InputError(phrase('bad-name', { most: MAX_NAME_LENGTH }));
}

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

function visible(text: string): string {
  return tidy(tidy(text).replace(UNSEEN, '$1'));
}

/** At most `maxLength` code points. It never parts a letter from its accent, or an emoji in two. */
function cut(text: string, maxLength: number): string {
  const kept = [...text].slice(0, maxLength).join('');
  if (kept === text) return text;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(kept.length)?.index);
}
