import { InputError } from '../base/errors.ts';
import { homeFolder } from '../node/files/home.ts';
import { workingFolder } from '../node/files/read.ts';
import { SavedGames } from '../store/saved-games.ts';
import { parseFile, printable } from '../store/text-file.ts';
import { type ParsedRecord, parseRecord } from '../table/record.ts';

/** The game that an argument names: a record's file, a saved game's id, or `last`. */
export function findRecord(name: string): ParsedRecord {
  const record = workingFolder.has(name)
    ? parseFile(workingFolder, name, parseRecord)
    : savedRecord(name);
  if (record.torn)
    console.error(`The last line of ${printable(name)} is cut short, and is left out.`);
  return record;
}

function savedRecord(name: string): ParsedRecord {
  const saved = new SavedGames(homeFolder());
  const word = name.trim().toLowerCase();
  const id = word === 'last' ? saved.files(1)[0]?.id : word;
  if (id && saved.has(id)) return saved.record(id);
  throw new InputError(
    `There is no file or saved game "${printable(name)}". "sowlight games" lists the saved games.`,
  );
}
