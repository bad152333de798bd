// Splits a class list's text into rows and cells, and finds its row of headings.
import Papa from 'papaparse';
import { InputError } from '../../../../base/errors.ts';
import { phrase } from '../../../../base/phrase.ts';
import { headingOf, isOtherHeading, isOthersName } from './list-headings.ts';

export type ListRow = readonly string[];
/** A comma stands between two pupils, or within "Surname, Given". */
export type CommaUse = 'between' | 'within';

export interface ListTable {
  readonly above: readonly ListRow[];
  readonly headings: ListRow;
  readonly rows: readonly ListRow[];
  /** How the commas were read, if they could be read the other way too. */
  readonly commas?: CommaUse;
}

interface Split {
  readonly rows: readonly ListRow[];
  /** The line of a quotation mark that has no partner, and so has swallowed what follows. */
  readonly brokenAt?: number;
}

/** An id, a date, or an e-mail address with no name beside it. */
const DATA = /^\s*\S+@|\d{3}|^[\s\d./-]+$/;

/** Throws an `InputError`. */
export function listTableOf(written: string, commas?: CommaUse): ListTable {
  const text = written
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?("?sep=.*)?/i, '')
    .replace(/([,;]) +"(?=[^,;\n])/g, '$1"');
  const splits = [split(text, '\t'), split(text, ';'), split(text, ',')] as const;
  const [best] = splits
    .flatMap((each) => each.rows.map((row, at) => ({ each, row, at, score: scoreOf(row) })))
    .sort((a, b) => b.score - a.score);
  if (!best?.score) return withoutHeadings(splits, commas);
  const rows = rowsOf(best.each);
  return {
    above: rows.slice(0, best.at),
    headings: best.row,
    rows: rows.slice(best.at + 1).map((row) => (row.length > best.row.length ? rejoin(row) : row)),
  };
}

function split(text: string, delimiter: string): Split {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' });
  return { rows: data, brokenAt: errors[0] && text.slice(0, errors[0].index).split('\n').length };
}

function rowsOf({ rows, brokenAt: line }: Split): readonly ListRow[] {
  if (line) throw new InputError(phrase('at-line', { line, why: phrase('list-open-quote') }));
  return rows;
}

/** Headings of names count most, then other headings. Of two such rows, the wider is split rightly. */
function scoreOf(row: ListRow): number {
  const names = row.filter(headingOf).length;
  const others = row.filter(isOtherHeading).length;
  const headsOthers = others > 1 || row.some(isOthersName);
  const isHeadings = names > 0 || (headsOthers && !row.some((cell) => /[@:\d]/.test(cell)));
  return isHeadings ? 10_000 * names + 100 * others + row.length : 0;
}

/** Mends a row in which "Surname, Given" has no quotation marks. */
function rejoin(row: ListRow): ListRow {
  return row.join('\0').replaceAll('\0 ', ', ').split('\0');
}

function withoutHeadings(
  [byTab, bySemicolon, byComma]: readonly [Split, Split, Split],
  chosen: CommaUse | undefined,
): ListTable {
  const table = (rows: readonly ListRow[]): ListTable => ({ above: [], headings: [], rows });
  const oneEach = (each: Split): ListRow[] => rowsOf(each).flatMap((row) => row.map((c) => [c]));
  const isWide = (row: ListRow): boolean => row.length > 1;
  const mostly = ({ rows }: Split, test: (row: ListRow) => boolean): boolean =>
    2 * rows.filter(test).length >= rows.length;
  const hasData = (row: ListRow): boolean => isWide(row) && row.some((cell) => DATA.test(cell));
  const isOneLine = byComma.rows.length === 1;

  if (byTab.rows.some(isWide)) return table(rowsOf(byTab));
  if (mostly(bySemicolon, isWide))
    return table(
      isOneLine && !mostly(bySemicolon, hasData) ? oneEach(bySemicolon) : rowsOf(bySemicolon),
    );
  if (!byComma.rows.some(isWide)) return table(rowsOf(byComma));
  // A person types a space after a comma, and a program does not.
  const isExported = (row: ListRow): boolean => !isOneLine && isWide(rejoin(row));
  if (mostly(byComma, (row) => isExported(row) || hasData(row))) return table(rowsOf(byComma));
  const commas =
    chosen ?? (isOneLine || mostly(byComma, (row) => row.length > 2) ? 'between' : 'within');
  const rows =
    commas === 'between' ? oneEach(byComma) : rowsOf(byComma).map((row) => [row.join(',')]);
  return { ...table(rows), commas };
}
