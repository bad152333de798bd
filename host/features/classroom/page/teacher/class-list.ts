// Reads the pupils' names from a list that was typed, pasted or exported.
import { InputError } from '../../../../base/errors.ts';
import { phrase } from '../../../../base/phrase.ts';
import { DEFAULT_PLAYER_NAMES } from '../../../../table/player-name.ts';
import { cleanName, cleanText, sameName } from '../../../../text/names.ts';
import { MAX_PUPILS } from '../../orders.ts';
import {
  headingOf,
  isAdultRole,
  isListSummary,
  isListTitle,
  isOtherHeading,
  type ListHeading,
} from './list-headings.ts';
import { type CommaUse, type ListRow, type ListTable, listTableOf } from './list-table.ts';

const MAX_LIST_LENGTH = 50_000;
/** Of a name that is too long, or of a line that is left out, this much is shown. */
const SHOWN_LENGTH = 120;

/** What the teacher has said of a list that can be read in several ways. Columns count from 0. */
export interface ListChoices {
  readonly commas?: CommaUse;
  readonly given?: number;
  readonly surname?: number;
}

export interface ClassList {
  /** In their order. Repeats and long names are kept, for `nameNotes` to point out. */
  readonly names: readonly string[];
  /** Every line that gave no name, but for empty ones. The headings too, as a pupil may be called Child. */
  readonly leftOut: readonly string[];
  /** How the commas were read, if they could be read the other way too. */
  readonly commas?: CommaUse;
  /** The columns to choose from, if the list does not say which. There are no names until then. */
  readonly columns?: readonly { readonly index: number; readonly sample: string }[];
}

type Columns = Partial<Record<ListHeading, number>>;

/** Throws an `InputError`. */
export function readClassList(text: string, choices: ListChoices = {}): ClassList {
  if (text.length > MAX_LIST_LENGTH)
    throw new InputError(phrase('list-too-long', { most: MAX_LIST_LENGTH }));
  if (text.includes('\0')) throw new InputError(phrase('list-not-text'));
  const table = listTableOf(text, choices.commas);
  const { headings, rows, commas } = table;
  const candidates = nameColumnsOf(table);
  const known = knownColumns(headings, candidates);
  const columns = known
    ? undefined
    : candidates.map((index) => ({
        index,
        sample: lineOf([headings, ...rows.slice(0, 2)].map((row) => row[index] ?? '')),
      }));
  if (columns?.length === 0) throw new InputError(phrase('list-has-no-names'));
  if (columns && choices.given === undefined) return { names: [], leftOut: [], columns };

  const role = headings.findIndex((cell) => headingOf(cell) === 'role');
  const names: string[] = [];
  const leftOut = [...table.above, headings].map(lineOf).filter(Boolean);
  for (const row of rows) {
    const line = lineOf(row);
    if (!line || line === lineOf(headings)) continue;
    const name = nameIn(row, known ?? choices);
    const mayBeTitle = headings.length === 0 && names.length === 0;
    const isNoPupil =
      isAdultRole(row[role] ?? '') ||
      [name, line].some(isListSummary) ||
      (mayBeTitle && isListTitle(name));
    // A name that was mistaken for something else can still be typed by itself.
    if (isName(name) && (!isNoPupil || (mayBeTitle && rows.length === 1))) names.push(name);
    else leftOut.push(line);
  }
  if (names.length === 0) throw new InputError(phrase('list-has-no-names'));
  if (names.length > MAX_PUPILS)
    throw new InputError(phrase('list-too-many', { count: names.length, most: MAX_PUPILS }));
  return { names, leftOut, commas, columns };
}

function lineOf(row: ListRow): string {
  return cleanText(row.filter((cell) => cell.trim()).join(' · '), SHOWN_LENGTH);
}

/** Without the numbering before it, or an e-mail address beside it. */
function tidyCell(cell = ''): string {
  const text = cleanText(cell, SHOWN_LENGTH);
  return text.replace(/^(\d+( ?[.)°º–-]+ ?| )|[-–•*] ?)|[^\s,]+@\S+/g, '').trim();
}

function isName(text: string): boolean {
  return /\p{L}/u.test(text) && !/\d{3}/.test(text);
}

/** The columns that are mostly words, and not ids, dates, a class such as 5B, or M and F. */
function nameColumnsOf({ headings, rows }: ListTable): number[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 1 && headings.length === 0) return [0];
  return [...Array(width).keys()].filter((index) => {
    const heading = headings[index] ?? '';
    const cells = rows.map((row) => row[index] ?? '').filter((cell) => cell.trim());
    const words = cells.map(tidyCell).filter((cell) => isName(cell) && !/\d|^[A-Z]$/.test(cell));
    if (headingOf(heading)) return cells.map(tidyCell).some(isName);
    return !isOtherHeading(heading) && 2 * words.length > cells.length;
  });
}

/** Nothing if the teacher must choose, as when the parents' names have the same headings. */
function knownColumns(headings: ListRow, candidates: readonly number[]): Columns | undefined {
  if (headings.length === 0) return candidates.length === 1 ? { whole: candidates[0] } : undefined;
  const columns: Columns = {};
  for (const index of candidates) {
    const heading = headingOf(headings[index] ?? '');
    if (!heading) continue;
    if (heading in columns) return undefined;
    columns[heading] = index;
  }
  const { name, ...others } = columns;
  const has = (...some: ListHeading[]): boolean => some.some((heading) => heading in columns);
  if (has('given') && has('surname')) return { ...others, whole: undefined };
  if (has('whole')) return { ...others, given: undefined, surname: undefined };
  if (has('given')) return { ...others, surname: name };
  if (has('surname')) return { ...others, given: name };
  return has('name', 'usedGiven') ? { ...others, whole: name } : undefined;
}

function nameIn(row: ListRow, columns: Columns): string {
  const cell = (heading: ListHeading): string => tidyCell(row[columns[heading] ?? -1]);
  const [wholeGiven, wholeSurname] = partsOf(cell('whole'));
  const given = cell('usedGiven') || partsOf(cell('given')).join(' ').trim() || wholeGiven;
  const surname =
    cell('usedSurname') || wholeSurname || `${cell('surname')} ${cell('secondSurname')}`.trim();
  // A preferred name may be a whole one.
  return given.endsWith(` ${surname}`) ? given : tidyCell(`${given} ${surname}`);
}

/** The given name and the rest, of "Given Surname" or "Surname, Given". */
function partsOf(whole: string): [given: string, surname: string] {
  const name = whole.replace(/, ?(?=(Jr|Sr|II|III|IV)\b)/i, ' ');
  const [, surname, given] = /^(.*), ?(.+)$/.exec(name) ?? [];
  if (given) return [given, surname ?? ''];
  const [first = '', ...rest] = name.replace(/,$/, '').split(' ');
  return [first, rest.join(' ')];
}

/** `listed` is passed over when the names are added. The others must be mended first. */
export type NameNote = 'long' | 'reserved' | 'twice' | 'listed';

/** For each name, what the teacher must know before it is added to the names that are `listed`. */
export function nameNotes(
  written: readonly string[],
  listed: readonly string[],
): (NameNote | undefined)[] {
  const names = written.map((name) => cleanText(name, SHOWN_LENGTH));
  return names.map((name) => {
    if (!name) return undefined;
    if (name !== cleanName(name)) return 'long';
    if (DEFAULT_PLAYER_NAMES.includes(name)) return 'reserved';
    if (names.filter((other) => sameName(other, name)).length > 1) return 'twice';
    return listed.some((other) => sameName(other, name)) ? 'listed' : undefined;
  });
}
