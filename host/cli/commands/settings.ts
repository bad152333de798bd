import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { ruleEntries } from '../../engine/index.ts';
import { homeFolder, homeFolderAt } from '../../node/files/home.ts';
import { workingFolder } from '../../node/files/read.ts';
import { setupFrom } from '../../resume/game-setup.ts';
import { checkPinsForAnyChip } from '../../store/firmata-keys.ts';
import { parseSettings, readSettings, settingsPath, writeSettings } from '../../store/settings.ts';
import { parseFile, printable } from '../../store/text-file.ts';
import { formatEntry } from '../../text/entries.ts';
import type { OutputFlags } from '../flags.ts';

interface SettingsFlags extends OutputFlags {
  readonly create?: boolean;
}

export function settings(file: string | undefined, flags: SettingsFlags): void {
  const home = homeFolder();
  const path = file === undefined ? settingsPath(home) : resolve(file);
  if (flags.create) {
    if (file !== undefined)
      throw new InputError(`--create takes no file: it makes ${settingsPath(home)}.`);
    if (existsSync(path)) throw new InputError(`${path} exists already. Open it in a text editor.`);
    writeSettings(home, {});
    console.error(`Made ${path}. Open it in a text editor.`);
    if (!flags.json) return;
  }
  const values =
    file === undefined ? readSettings(home) : parseFile(workingFolder, file, parseSettings);
  // Only this command looks at pins that may never be used: they must not stop a game.
  if (!values.firmata) checkPinsForAnyChip(values);
  const { seeds, pie, majority } = ruleEntries(
    setupFrom({}, values, { files: workingFolder, home: homeFolderAt(dirname(path)) }).rules,
  );
  const inForce = { ...values, seeds, pie, majority };
  const exists = existsSync(path);
  if (flags.json) {
    console.log(JSON.stringify({ path, exists, settings: inForce }, (_, value) => value ?? null));
    return;
  }
  console.log(
    `# ${printable(path)}${exists ? '' : ' (not there yet; "sowlight settings --create" makes it)'}`,
  );
  for (const [key, value] of Object.entries(inForce)) {
    console.log(value === undefined ? `# ${key}: not set` : formatEntry(key, value));
  }
  console.log(
    '# A board key that is not in the file gives way to what the board has stored: see "sowlight doctor".',
  );
}
