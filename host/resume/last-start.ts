// The flags that a host was last started with, so that the same command can always resume.

import { InputError } from '../base/errors.ts';
import { formatPosition, type Rules, ruleEntries } from '../engine/index.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { parseFile } from '../store/text-file.ts';
import { checkVersion, entriesOf, formatEntries } from '../text/entries.ts';
import { GAME_FLAGS, type GameOptions } from './game-options.ts';

const VERSION = 1;

/** The file's entries, such as `flag seeds: 6`. They are only ever compared. */
type Start = Readonly<Record<string, string>>;

const fileOf = (host: string): string => `current/${host}-start.txt`;

/** `named` are the rules that the flag names, or else the settings. They are spelt out, so that an edit to their file shows. */
export function startOf(options: GameOptions, named: Rules): Start {
  const rules = [named.name, ...Object.values(ruleEntries(named))].join('; ');
  const position = options.position && formatPosition(options.position);
  const flags = { ...options, rules: options.rules && rules, position };
  const given = GAME_FLAGS.filter((key) => flags[key] !== undefined);
  return {
    ...Object.fromEntries(given.map((key) => [`flag ${key}`, String(flags[key])])),
    ...(!options.rules && { 'setting rules': rules }),
  };
}

export function sameFlags(a: Start, b: Start): boolean {
  return GAME_FLAGS.every((key) => a[`flag ${key}`] === b[`flag ${key}`]);
}

export function sameNamedRules(a: Start, b: Start): boolean {
  return (a['flag rules'] ?? a['setting rules']) === (b['flag rules'] ?? b['setting rules']);
}

/** A file that is missing or unreadable counts as a start with no flags. */
export function readLastStart(home: HomeFolder, host: string): Start {
  try {
    return parseFile(home, fileOf(host), (text) => {
      const entries = entriesOf(text);
      checkVersion(entries, VERSION);
      return Object.fromEntries(entries.map(({ key, value = '' }) => [key, value]));
    });
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

export function writeLastStart(home: HomeFolder, host: string, start: Start): void {
  try {
    home.replace(fileOf(host), formatEntries({ version: VERSION, ...start }));
  } catch {
    // The journal writes to the same disk, and warns if it fails.
  }
}
