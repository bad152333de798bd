import { InputError } from '../base/errors.ts';
import { phrase } from '../base/phrase.ts';
import { homeFolder } from '../node/files/home.ts';
import { workingFolder } from '../node/files/read.ts';
import { SavedGames } from '../store/saved-games.ts';
import { parseFile, printable } from '../store/text-file.ts';
import { isOgn } from '../table/ogn/is-ogn.ts';
import { parseOgn } from '../table/ogn/read.ts';
import { formatRecord, type ParsedRecord, parseRecord, recordOf } from '../table/record.ts';
import { english } from '../words/english.ts';

/** The game that an argument names: a record's or an .ogn file, a saved game's id, or `last`. */
export function findRecord(name: string): ParsedRecord {
  const record = workingFolder.has(name)
    ? parseFile(workingFolder, name, (text) =>
        isOgn(name, text) ? recordOfOgn(text) : parseRecord(text),
      )
    : savedRecord(name);
  warnOfLoss(name, record);
  return record;
}

export function warnOfLoss(name: string, { loss }: ParsedRecord): void {
  if (loss) console.error(english(phrase('in-file', { file: printable(name), why: loss })));
}

function recordOfOgn(text: string): ParsedRecord {
  const { state, notice } = parseOgn(text);
  const record = recordOf(state);
  return { ...record, state, text: formatRecord(record), loss: notice };
}

function savedRecord(name: string): ParsedRecord {
  const saved = new SavedGames(homeFolder());
  const word = name.trim().toLowerCase();
  const id = word === 'last' ? saved.lastId() : word;
  if (id && saved.has(id)) return saved.read(id);
  throw new InputError(
    `There is no file or saved game "${printable(name)}". "sowlight games" lists the saved games.`,
  );
}
