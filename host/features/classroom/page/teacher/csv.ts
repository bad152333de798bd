const FORMULA = /[=+\-@＝＋－＠]/u.source;
/** A spreadsheet that expects the other separator starts a cell after this one. */
const FORMULA_INSIDE = new RegExp(`([,;][\\s"]*)(?=${FORMULA})`, 'gu');

export type Cell = number | Date | string;

/** For a spreadsheet in that locale: where the decimal mark is a comma, the separator is a semicolon. */
export function formatCsv(rows: readonly (readonly Cell[])[], locale: string): string {
  const [mark, separator] = (0.5).toLocaleString(locale).includes(',') ? [',', ';'] : ['.', ','];
  const lines = rows.map(
    (row) => `${row.map((cell) => formatCell(cell, mark)).join(separator)}\r\n`,
  );
  // Without the byte order mark, Excel does not read UTF-8.
  return `\ufeff${lines.join('')}`;
}

function formatCell(cell: Cell, decimalMark: string): string {
  if (typeof cell === 'number' || cell === '') return String(cell).replace('.', decimalMark);
  if (cell instanceof Date) {
    const local = new Date(cell.getTime() - cell.getTimezoneOffset() * 60_000);
    return local.toISOString().slice(0, 19).replace('T', ' ');
  }
  // Quotes alone do not stop =1+1 from being run, or 007 and 3-4 from becoming a number and a date.
  const text = /^\p{L}/u.test(cell) && !/^(true|false)$/i.test(cell) ? cell : `'${cell}`;
  return `"${text.replace(FORMULA_INSIDE, "$1'").replaceAll('"', '""')}"`;
}
