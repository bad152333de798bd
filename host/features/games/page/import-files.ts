// Import's work. A Node host's page loads it only once files have been picked.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { HostLink } from '../../../app/link/host-link.ts';
import { Failure, InputError, reasonOf } from '../../../base/errors.ts';
import { type Phrase, paragraph, phrase } from '../../../base/phrase.ts';
import { parseRules } from '../../../engine/index.ts';
import { MAX_FILE_BYTES } from '../../../store/home-folder.ts';
import { stemOf } from '../../../store/rule-files.ts';
import { type ParsedRecord, skimRecord, wasPlayed } from '../../../table/record.ts';
import { decodeText } from '../../../text/decode.ts';
import { ruleSetName } from '../../../words/rule-set-name.ts';
import type { GameText, ImportReply } from '../game-shelf.ts';
import { unfinishedNotice } from '../import-notice.ts';
import { isZip, kindOf } from './file-kind.ts';
import { type FileRemark, unpackArchive } from './unpack.ts';

/** What became of a file that was picked. */
export interface FileReport {
  readonly name: string;
  readonly said: Phrase;
  readonly refused?: boolean;
  /** The id of the saved game, if the file was one. */
  readonly game?: string;
  /** Of a zip: the files in it that were passed over, renamed or mended. */
  readonly remarks?: readonly FileRemark[];
}

interface Importing {
  readonly host: Pick<HostLink, 'ask'>;
  /** The most bytes of text that one request to the host carries, as JSON. */
  readonly mostBytes: number;
  readonly signal: AbortSignal;
  /** Resolves once the host may be sent another request. */
  turn(): Promise<void>;
  /** It counts the files that were picked or, while a zip is read, those in the zip. */
  progress(done: number, all: number): void;
  /** Says so while the storage is full, if the host would still take games into its memory. */
  noRoom?(): Phrase | undefined;
}

/** What became of a file, picked or in a zip. */
interface Taken extends Omit<FileReport, 'name'> {
  /** How a zip's report counts it. */
  readonly tally?: 'games' | 'sets' | 'longer' | 'known' | 'unsaved';
  /** It is worth a line of its own, even among the thousands in a zip. */
  readonly remarkable?: boolean;
}

/** A game that waits to be sent with others. An .ogn file has no `record`, since the host reads it. */
interface WaitingGame {
  readonly file: GameText;
  readonly record?: ParsedRecord;
}

/** A request for each game would take longer than the game does. */
const GAMES_A_REQUEST = 100;

const TALLY_OF = {
  new: 'games',
  fork: 'games',
  longer: 'longer',
  known: 'known',
  'in-play': undefined,
} as const;

/** One bad file stops no other. */
export function importFiles(files: readonly File[], importing: Importing): Promise<FileReport[]> {
  return takeEach(files, importing, async (file) => {
    const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
      new Uint8Array(await blob.arrayBuffer());
    if (isZip(await bytesOf(file.slice(0, 4)))) return takeZip(file, importing);
    if (file.size > MAX_FILE_BYTES) throw new InputError(phrase('import-too-large'));
    return take(file.name, await bytesOf(file), importing);
  });
}

/** Sends the games among the files in batches, in their order. */
async function takeEach<Named extends { readonly name: string }>(
  files: readonly Named[],
  importing: Importing,
  takeOne: (file: Named) => Promise<Taken | WaitingGame>,
): Promise<(Taken & FileReport)[]> {
  const { signal, mostBytes } = importing;
  const reports: (Taken & FileReport)[] = [];
  const batch: (WaitingGame & { readonly name: string; readonly index: number })[] = [];
  let bytes = 0;
  const send = async (): Promise<void> => {
    const taken = await takeGames(batch, importing);
    for (const [at, { name, index }] of batch.splice(0).entries())
      reports[index] = { ...(taken[at] as Taken), name };
    bytes = 0;
  };
  for (const [index, file] of files.entries()) {
    if (signal.aborted) return [];
    importing.progress(batch[0]?.index ?? index, files.length);
    const { name } = file;
    const found = await takeOne(file).catch((error) => refused(reasonOf(error)));
    if ('said' in found) {
      reports[index] = { ...found, name };
      continue;
    }
    const size = bytesAsJson(found.file);
    if (batch.length === GAMES_A_REQUEST || bytes + size > mostBytes) await send();
    batch.push({ ...found, name, index });
    bytes += size;
  }
  await send();
  return reports;
}

async function takeGames(games: readonly WaitingGame[], importing: Importing): Promise<Taken[]> {
  const { host, signal, noRoom } = importing;
  if (games.length === 0) return [];
  const checkRoom = (): void => {
    const why = noRoom?.();
    if (why) throw new Failure(phrase('cannot-save-game', { path: '', why }));
  };
  try {
    await importing.turn();
    signal.throwIfAborted();
    checkRoom();
    const replies = await host.ask('games.import', { files: games.map(({ file }) => file) });
    checkRoom();
    return replies.map((reply, at) => takenGame(reply, games[at]?.record));
  } catch (error) {
    return games.map(() => refused(reasonOf(error)));
  }
}

async function takeZip(zip: Blob, importing: Importing): Promise<Taken> {
  const { files, passedOver } = await unpackArchive(zip);
  const taken = await takeEach(files, importing, ({ name, bytes }) => take(name, bytes, importing));
  const counts = { games: 0, sets: 0, longer: 0, known: 0, unsaved: 0 };
  const remarks: FileRemark[] = [];
  for (const { name, tally, said, remarkable } of taken) {
    if (tally) counts[tally]++;
    if (remarkable) remarks.push({ name, why: said });
  }
  const { games, sets, longer, known, unsaved } = counts;
  const said = paragraph(
    games + longer + unsaved === 0 && phrase('archive-no-games'),
    games > 0 && phrase('archive-games', { games }),
    sets > 0 && phrase('archive-sets', { sets }),
    longer > 0 && phrase('archive-longer', { longer }),
    known > 0 && phrase('archive-known', { known }),
    taken.find(({ tally }) => tally === 'unsaved')?.said,
    unsaved > 0 && phrase('archive-unsaved', { unsaved }),
  );
  return { said, refused: unsaved > 0, remarks: [...remarks, ...passedOver] };
}

/** Rejects with a `Failure` that says why the file cannot be taken. */
async function take(
  name: string,
  bytes: Uint8Array,
  importing: Importing,
): Promise<Taken | WaitingGame> {
  const { host, mostBytes } = importing;
  const text = textOf(name, bytes);
  const kind = kindOf(name, text);
  const sendable = (sent: string): string => {
    if (bytesAsJson(sent) <= mostBytes) return sent;
    throw new InputError(phrase('file-too-big', { kilobytes: Math.floor(mostBytes / 1000) }));
  };
  if (kind === 'settings' || kind === 'results' || kind === 'unknown')
    throw new InputError(phrase(`import-${kind}`));
  if (kind === 'ogn') return { file: { text: sendable(text), ogn: true } };
  if (kind === 'record') {
    const record = skimRecord(text);
    if (record.loss && !wasPlayed(record.state)) throw new InputError(record.loss);
    // Only the sound part is sent: as JSON, a tail of NULs could outgrow a message.
    return { file: { text: sendable(record.text) }, record };
  }
  await importing.turn();
  if (kind === 'rules') return takeRules(name, text, importing);
  await host.ask(`${kind}.import`, { text: sendable(text) });
  return { said: phrase(`imported-${kind}`), remarkable: true };
}

function bytesAsJson(sent: unknown): number {
  return utf8ToBytes(JSON.stringify(sent)).length;
}

function refused(said: Phrase): Taken {
  if (said.code === 'cannot-save-game') return { said, refused: true, tally: 'unsaved' };
  // Most backups have the game that was about to begin.
  return { said, refused: true, remarkable: said.code !== 'import-unplayed' };
}

/** One of our files in an old encoding is to be saved again. That advice is of no use for a photograph. */
function textOf(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    const kind = kindOf(name, new TextDecoder().decode(bytes));
    throw kind === 'unknown' || kind === 'results'
      ? new InputError(phrase(`import-${kind}`))
      : error;
  }
}

function takenGame(reply: ImportReply, record: ParsedRecord | undefined): Taken {
  if ('refusal' in reply) return refused(reply.refusal);
  const { game, outcome } = reply;
  const notice = record
    ? (record.loss ?? unfinishedNotice(outcome, record.state.game))
    : reply.notice;
  return {
    game,
    said: paragraph(phrase(`imported-${outcome}`), notice),
    tally: TALLY_OF[outcome],
    remarkable: record?.loss !== undefined || outcome === 'fork' || outcome === 'in-play',
  };
}

async function takeRules(file: string, text: string, { host, turn }: Importing): Promise<Taken> {
  const rules = parseRules(text, stemOf(file));
  const namesOf = async (): Promise<string[]> => {
    await turn();
    return (await host.ask('ruleSets.list', {})).map(({ name }) => name);
  };
  const before = await namesOf();
  const kept = await host.ask('ruleSets.keep', { rules });
  const name = ruleSetName(kept.name);
  // A built-in set is never listed.
  const isNew = !before.includes(kept.name) && (await namesOf()).includes(kept.name);
  const renamed = isNew && kept.name !== rules.name;
  const said = renamed
    ? 'imported-rules-renamed'
    : isNew
      ? 'imported-rules'
      : 'imported-rules-known';
  return { said: phrase(said, { name }), tally: isNew ? 'sets' : 'known', remarkable: renamed };
}
