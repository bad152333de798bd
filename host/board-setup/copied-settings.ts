// The values that a host last put both in its settings and on a board. While the settings still say the
// same, they are only copies: they must not override another board, or what is chosen on this one later.

import { InputError } from '../base/errors.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { BOARD_SETTINGS, type BoardKind, type Settings } from '../store/settings-keys.ts';
import { parseFile } from '../store/text-file.ts';
import {
  checkVersion,
  entriesOf,
  formatEntries,
  parseVersion,
  readEntries,
} from '../text/entries.ts';

const VERSION = 1;

const fileOf = (kind: BoardKind): string => `${kind}-echoes.txt`;

/** None if the file is missing or unreadable: the settings then count as someone's own words. */
export function readCopies(home: HomeFolder, kind: BoardKind): Partial<Settings> {
  if (!home.has(fileOf(kind))) return {};
  try {
    return parseFile(home, fileOf(kind), (text) => {
      const entries = entriesOf(text);
      checkVersion(entries, VERSION);
      const parsers = Object.entries(BOARD_SETTINGS).map(([key, { read }]) => [
        `${kind} ${key}`,
        read,
      ]);
      const { version: _, ...copies } = readEntries(entries, {
        version: parseVersion,
        ...Object.fromEntries(parsers),
      });
      return copies;
    });
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

export function writeCopies(home: HomeFolder, kind: BoardKind, copies: Partial<Settings>): void {
  try {
    home.replace(fileOf(kind), formatEntries({ version: VERSION, ...copies }));
  } catch {
    // The settings are saved beside it, and warn of a disk that fails.
  }
}
