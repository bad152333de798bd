import type { EntryValue } from '../text/entries.ts';
import {
  checkVersion,
  entriesOf,
  formatEntry,
  hasKey,
  parseVersion,
  readEntries,
  splitLines,
} from '../text/entries.ts';
import type { HomeFolder } from './home-folder.ts';
import { checkSettings, SETTINGS, type Settings } from './settings-keys.ts';
import { parseFile, saveFile } from './text-file.ts';

export const SETTINGS_FILE = 'settings.txt';
const VERSION = 1;
const TABLE = Object.entries(SETTINGS);
const PARSERS = {
  version: parseVersion,
  ...Object.fromEntries(TABLE.map(([key, { read }]) => [key, read])),
};

export const DEFAULT_SETTINGS = Object.fromEntries(
  TABLE.map(([key, { fallback }]) => [key, fallback]),
) as Settings;

export function settingsPath(home: HomeFolder): string {
  return home.pathOf(SETTINGS_FILE);
}

/** The defaults if there is no file. A mistake in it throws an `InputError` that names the line. */
export function readSettings(home: HomeFolder): Settings {
  return { ...DEFAULT_SETTINGS, ...readWrittenSettings(home) };
}

/** Only the keys that are in the file, even if they repeat a default. Throws as `readSettings` does. */
export function readWrittenSettings(home: HomeFolder): Partial<Settings> {
  return home.has(SETTINGS_FILE) ? parseFile(home, SETTINGS_FILE, parseSettingLines) : {};
}

export function parseSettings(text: string): Settings {
  return { ...DEFAULT_SETTINGS, ...parseSettingLines(text) };
}

export function parseSettingLines(text: string): Partial<Settings> {
  const entries = entriesOf(text);
  checkVersion(entries, VERSION);
  const { version: _, ...given } = readEntries(entries, PARSERS);
  checkSettings({ ...DEFAULT_SETTINGS, ...given });
  return given;
}

/** Every key, explained and commented out, so that a default that improves is still followed. */
export function settingsTemplate(): string {
  return [
    "# Sowlight's settings. To use a line, remove the # at its start. Flags override this file.",
    formatEntry('version', VERSION),
    '',
    ...TABLE.map(
      ([key, { example, about }]) => `# ${formatEntry(key, example).padEnd(28)} # ${about}`,
    ),
    '',
  ].join('\n');
}

/**
 * Changes some keys, at one stroke, and keeps every other line and comment. `undefined` puts a key
 * back to its default. If the settings would then be wrong, it throws and writes nothing.
 * A missing file is made from the template.
 */
export function writeSettings(home: HomeFolder, changes: Partial<Settings>): void {
  const edit = (text: string): string => {
    const edited = Object.entries(changes).reduce(
      (draft, [key, value]) => withEntry(draft, key, value),
      versioned(text),
    );
    // Throws at a mistake, before anything is written.
    parseSettingLines(edited);
    return edited;
  };
  const text = home.has(SETTINGS_FILE)
    ? parseFile(home, SETTINGS_FILE, edit)
    : edit(settingsTemplate());
  saveFile(home, SETTINGS_FILE, text);
}

function versioned(text: string): string {
  return entriesOf(text).some((entry) => hasKey(entry, 'version'))
    ? text
    : withEntry(text, 'version', VERSION);
}

/** Rewrites the key's line, or else adds one: under the template's line for it, or at the end. */
function withEntry(text: string, key: string, value: EntryValue | undefined): string {
  const lines = splitLines(text);
  if (lines.at(-1) === '') lines.pop();
  const entry = entriesOf(text).find((candidate) => hasKey(candidate, key));
  if (entry && value === undefined) {
    lines[entry.line - 1] = `# ${lines[entry.line - 1]}`;
  } else if (entry && value !== undefined) {
    lines[entry.line - 1] = formatEntry(key, value) + (entry.comment?.replace(/^#/, ' #') ?? '');
  } else if (value !== undefined) {
    const hint = lines.findIndex((line) => line.startsWith(`# ${key}:`));
    lines.splice(hint < 0 ? lines.length : hint + 1, 0, formatEntry(key, value));
  }
  return [...lines, ''].join(text.includes('\r\n') ? '\r\n' : '\n');
}
