// Migrates a home folder in which `setup` wrote a board's values into the settings, and listed them in a second file.

import { Failure } from '../base/errors.ts';
import type { HomeFolder } from '../store/home-folder.ts';
import { parseSettingLines, writeSettings } from '../store/settings.ts';
import type { BoardKind, Settings } from '../store/settings-keys.ts';
import { parseFile } from '../store/text-file.ts';

/** Comments out the lines that are still as listed, so that they serve no other board. Gives the rest. */
export function retireCopiedLines(
  home: HomeFolder,
  kind: BoardKind,
  written: Partial<Settings>,
): Partial<Settings> {
  const list = `${kind}-echoes.txt`;
  if (!home.has(list)) return written;
  let copied: string[] = [];
  try {
    copied = Object.entries(parseFile(home, list, parseSettingLines))
      .filter(([key, value]) => written[key as keyof Settings] === value)
      .map(([key]) => key);
    if (copied.length > 0)
      writeSettings(home, Object.fromEntries(copied.map((key) => [key, undefined])));
    home.discard(list);
  } catch (error) {
    // The list stays, and the next start tries again.
    if (!(error instanceof Failure)) throw error;
  }
  return Object.fromEntries(Object.entries(written).filter(([key]) => !copied.includes(key)));
}
