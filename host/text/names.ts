import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';

export const MAX_NAME_LENGTH = 40;

/** Control, bidi and other unseen characters, but not the joiners that Persian and emoji need. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const SEEN = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name that is safe to show, made from any text. It is empty if the text shows nothing. */
export function cleanName(text: string): string {
  return cleanText(text, MAX_NAME_LENGTH);
}

export function cleanText(text: string, maxLength: number): string {
  const clean = [...tidy(tidy(text).replace(UNSEEN, ''))].slice(0, maxLength).join('').trim();
  return SEEN.test(clean) ? clean : '';
}

/** A table's name is one level of a topic and one word of a command, with no wildcard in it. */
export function isTableName(text: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,39}$/u.test(text);
}

export function parseTableName(text: string): string {
  if (isTableName(tidy(text))) return tidy(text);
  throw new InputError(phrase('bad-table-name'));
}

/** For a name that its writer can correct: refuses what `cleanName` would cut. */
export function parseName(text: string): string {
  const name = tidy(text);
  if (name && name === cleanName(name)) return name;
  throw new InputError(phrase('bad-name', { most: MAX_NAME_LENGTH }));
}

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}
