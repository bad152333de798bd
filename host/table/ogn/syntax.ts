// The tags and words of an .ogn file, without what is only said about the game.
import type { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { errorAt } from '../../text/entries.ts';
import { quoted } from '../../text/quoting.ts';

/** In order: a tag; blanks, comments and glyphs, as in PGN; a word; and what is left unclosed. */
const PIECE =
  /\[\s*(\w+)\s*"((?:[^"\\\r\n]|\\.)*)"\s*\]|[\s,]+|\{[^}]*\}|(?:;|^%).*|\$\d+|([()]|[^\s,;$(){[]+(?: \+\d+)?)|(.+)/gm;

export interface OgnPiece {
  /** Counted from 1. */
  readonly line: number;
  /** A tag's name, in lower case. */
  readonly tag?: string;
  /** The word, or the tag's value. */
  readonly text: string;
}

export function* ognPieces(file: string): Generator<OgnPiece> {
  let line = 1;
  /** The line of each variation that is open. */
  const open: number[] = [];
  for (const [whole, tag, value = '', word, stray] of file.matchAll(PIECE)) {
    if (stray) throw unreadable(line, stray);
    if (word === '(') open.push(line);
    else if (word === ')' && !open.pop()) throw unreadable(line, word);
    else if (word !== ')' && open.length === 0) {
      if (tag) yield { line, tag: tag.toLowerCase(), text: value.replace(/\\(["\\])/g, '$1') };
      if (word) yield { line, text: word.replace(' ', '') };
    }
    line += whole.match(/\r\n?|\n/g)?.length ?? 0;
  }
  if (open[0]) throw unreadable(open[0], '(');
}

export function formatTag(name: string, value: string): string {
  // Aualé ends a tag at the first quote before a bracket, escaped or not, and plays the rest as moves.
  const safe = value.replace(/"(?=\s*\])/g, '”').replace(/\p{Cc}+/gu, ' ');
  return `[${name} "${safe.replace(/["\\]/g, '\\$&')}"]\n`;
}

export function unreadable(line: number, text: string): InputError {
  return errorAt({ line }, phrase('ogn-unreadable', { text: quoted(text) }));
}
