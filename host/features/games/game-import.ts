// Brings a game in from a file, and keeps one saved game however many versions of it arrive.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../base/errors.ts';
import { phrase } from '../../base/phrase.ts';
import { MAX_FILE_BYTES } from '../../store/home-folder.ts';
import type { SavedGames } from '../../store/saved-games.ts';
import type { OgnGame } from '../../table/ogn/read.ts';
import type { ParsedRecord } from '../../table/record.ts';
import { formatChange, formatRecord, recordOf, skimRecord, wasPlayed } from '../../table/record.ts';
import type { Table } from '../../table/table.ts';
import { mergeVersions } from '../../table/versions.ts';
import type { Kindred } from './kindred.ts';

/**
 * The game is `new` here, or was `known` with all of the file's moves, or is `longer` now. A `fork`
 * is kept beside the game that it parts from. Of a game `in-play`, not everything could be taken.
 */
export type ImportOutcome = 'new' | 'known' | 'longer' | 'fork' | 'in-play';

export interface Imported {
  /** What the game is saved under. */
  readonly game: string;
  readonly outcome: ImportOutcome;
}

type TableInPlay = Pick<Table, 'savedAs' | 'catchUp'>;

interface Version {
  readonly id: string;
  readonly record: ParsedRecord;
}

/** Throws a `Failure`, and then nothing has changed. */
export function importRecord(games: SavedGames, written: string, table?: TableInPlay): Imported {
  const record = playedRecord(written);
  const ids = games.copiesOf(record.state.id);
  // Most of a backup is here as it is, and need not be played through a second time.
  const twin = ids.find((id) => games.text(id) === record.text);
  if (twin) {
    games.keep(twin);
    return { game: twin, outcome: 'known' };
  }
  const versions = [...readable(games, ids)];
  return (
    mergeInto(versions, record, games, table) ??
    add(record, games, versions.length > 0 ? 'fork' : 'new')
  );
}

/**
 * Saves the records that are new here all at once, and gives their ids by the records' texts. The rest,
 * and any that could not be saved, are left for `importRecord` to merge or refuse.
 */
export async function importNewRecords(
  games: SavedGames,
  records: readonly string[],
  giveWay: () => Promise<void>,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (!games.addsTogether) return texts;
  for (const written of records) {
    await giveWay();
    try {
      const { state, text } = playedRecord(written);
      const isNew = !texts.has(state.id) && games.copiesOf(state.id).length === 0;
      if (isNew && text === written) texts.set(state.id, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return new Map((await games.keepAll(texts)).map((id) => [texts.get(id) as string, id]));
}

/** As `importRecord`. A file that does not give its game's id is looked for among its `kindred`. */
export function importOgn(
  games: SavedGames,
  { state, kin }: OgnGame,
  kindred: Kindred,
  table?: TableInPlay,
): Imported {
  const text = formatRecord(recordOf(state));
  if (kin === undefined) return importRecord(games, text, table);
  const record = playedRecord(text);
  const versions = [...readable(games, kindred.of(record, kin))];
  return mergeInto(versions, record, games, table) ?? add(record, games, 'new');
}

function playedRecord(written: string): ParsedRecord {
  if (utf8ToBytes(written).length > MAX_FILE_BYTES)
    throw new InputError(phrase('import-too-large'));
  const record = skimRecord(written);
  if (!wasPlayed(record.state)) throw new InputError(phrase('import-unplayed'));
  return record;
}

function* readable(games: SavedGames, ids: Iterable<string>): Generator<Version> {
  for (const id of ids) {
    try {
      yield { id, record: games.record(id) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function add({ state, text }: ParsedRecord, games: SavedGames, outcome: ImportOutcome): Imported {
  const game = games.freeId(state.id);
  games.keep(game, text);
  return { game, outcome };
}

/** Into the version that lacks the least. Nothing if the record parts from every one of them. */
function mergeInto(
  versions: readonly Version[],
  record: ParsedRecord,
  games: SavedGames,
  table: TableInPlay | undefined,
): Imported | undefined {
  const [nearest] = versions
    .flatMap(({ id, record: kept }) => {
      const merger = mergeVersions(kept, record);
      return merger ? [{ ...merger, id, kept, growth: merger.text.length - kept.text.length }] : [];
    })
    .sort((a, b) => a.changes.length - b.changes.length || a.growth - b.growth);
  if (!nearest) return undefined;
  const { id, changes, text, kept } = nearest;
  const outcome = changes.length > 0 ? 'longer' : 'known';
  if (text === kept.text) games.keep(id);
  else if (id !== table?.savedAs) games.keep(id, text);
  else {
    // The table writes this file, and would go on in a copy if anything else changed it.
    const caughtUp = changes.length > 0 && table.catchUp?.(kept.state, changes);
    if (!caughtUp || text !== kept.text + changes.map(formatChange).join(''))
      return { game: id, outcome: 'in-play' };
  }
  return { game: id, outcome };
}
