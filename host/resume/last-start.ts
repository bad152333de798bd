// What a host was told when it last started, so that the next start can tell what is news.

import { InputError } from '../base/errors.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { parseFile } from '../store/text-file.ts';
import { checkVersion, entriesOf, formatEntry } from '../text/entries.ts';

const VERSION = 1;

/** Each flag or setting that was given, by its name, as text that is only ever compared. */
type Given = Readonly<Record<string, string | undefined>>;

export interface Start {
  readonly flags: Given;
  readonly settings: Given;
}

const fileOf = (host: string): string => `current/${host}-start.txt`;

/** Nothing if the file is missing or unreadable: everything that is given then counts as news. */
export function readLastStart(home: HomeFolder, host: string): Start | undefined {
  if (!home.has(fileOf(host))) return undefined;
  try {
    return parseFile(home, fileOf(host), (text) => {
      const entries = entriesOf(text);
      checkVersion(entries, VERSION);
      const under = (prefix: string): Given =>
        Object.fromEntries(
          entries
            .filter(({ key }) => key.startsWith(prefix))
            .map(({ key, value }) => [key.slice(prefix.length), value]),
        );
      return { flags: under('flag '), settings: under('setting ') };
    });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function writeLastStart(home: HomeFolder, host: string, { flags, settings }: Start): void {
  const lines = (prefix: string, given: Given): string[] =>
    Object.entries(given).flatMap(([key, value]) =>
      value === undefined ? [] : formatEntry(prefix + key, value),
    );
  const text = [
    formatEntry('version', VERSION),
    ...lines('flag ', flags),
    ...lines('setting ', settings),
    '',
  ];
  try {
    home.replace(fileOf(host), text.join('\n'));
  } catch {
    // The journal writes beside it, and warns of a disk that fails.
  }
}
