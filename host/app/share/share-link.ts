// A rule set, or a position under its rules, in the fragment of an address, which no server is sent.
// The route is `shared/VERSION/CONTENTS/CHECKSUM`. The contents are base64url of UTF-8: a line with
// the position, or an empty one, and then a rule file. The checksum comes last, so a cut always shows.

import { utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { crc16 } from '../../board/serial/framing.ts';
import type { Position, Rules } from '../../engine/index.ts';
import {
  checkRules,
  formatPosition,
  formatRules,
  parsePosition,
  parseRules,
  RULE_SETS,
  seedsProblem,
} from '../../engine/index.ts';
import { decodeText } from '../../text/decode.ts';
import { isLoopback } from '../../text/loopback.ts';

export const SHARED_PATH = 'shared';
/** In characters, after the #. */
export const MAX_LINK_LENGTH = 2000;
const VERSION = 1;

export interface LinkContents {
  readonly rules: Rules;
  readonly position?: Position;
}

/** From the # on. Throws an `InputError` for what the other end would refuse. */
export function formatShareLink({ rules, position }: LinkContents): string {
  // A game that began from a position may have a layout that was never used, and is no good.
  const seeds = position && seedsProblem(rules.seeds) ? RULE_SETS.kalah.seeds : rules.seeds;
  const ruleFile = formatRules(checkRules({ ...rules, seeds })).replace(/^#.*\n/, '');
  const link = shareLinkAround(`${position ? formatPosition(position) : ''}\n${ruleFile}`);
  parseShareLink(link);
  return link;
}

export function shareLinkAround(text: string): string {
  const base64 = btoa(Array.from(utf8ToBytes(text), (byte) => String.fromCharCode(byte)).join(''));
  const contents = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#/${SHARED_PATH}/${VERSION}/${contents}/${checksumOf(contents)}`;
}

/** Takes a whole address too, and one that a mail program has wrapped, quoted or escaped. Throws an `InputError`. */
export function parseShareLink(written: string): LinkContents {
  const tidy = written
    .replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s>]/g, '');
  const start = tidy.indexOf(`#/${SHARED_PATH}`);
  if (start < 0) throw new InputError(phrase('link-not-ours'));
  const link = tidy.slice(start + 1);
  if (link.length > MAX_LINK_LENGTH)
    throw new InputError(phrase('link-too-long', { most: MAX_LINK_LENGTH }));
  const [, , version = '', contents = '', checksum = ''] = link.split('/');
  if (/^\d{1,6}$/.test(version) && Number(version) > VERSION)
    throw new InputError(phrase('link-newer'));
  // The full stop of a sentence may have been taken for a part of the link.
  if (version !== String(VERSION) || !checksum.startsWith(checksumOf(contents)))
    throw new InputError(phrase('link-damaged'));
  const [position, ...ruleFile] = textOf(contents).split('\n');
  const rules = parseRules(ruleFile.join('\n'));
  return position ? { rules, position: parsePosition(position) } : { rules };
}

/** Whether nobody at another computer could open this address. */
export function isOwnComputer({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  return !protocol.startsWith('http') || isLoopback(hostname);
}

function textOf(contents: string): string {
  try {
    const bytes = atob(contents.replaceAll('-', '+').replaceAll('_', '/'));
    return decodeText(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    throw new InputError(phrase('link-damaged'));
  }
}

function checksumOf(text: string): string {
  return crc16(text).toString(16).padStart(4, '0');
}
