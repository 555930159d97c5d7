import { csvRows } from './csv';
import { unguarded } from './guarded-text';
import { type Columns, headerKeys } from './headings';
import { limits } from './limits';
import { FileError } from './parse-file';
import { alignedRows, markdownRows, type SplitRow } from './typed-tables';

/** The filled rows of a sheet, whether it came as CSV, a workbook or a typed table. */
export interface Grid {
  above: SplitRow[];
  header?: SplitRow;
  body: SplitRow[];
  /** What parts the cells of a CSV. */
  separator?: string;
}

interface Layout {
  separator?: string;
  split: (text: string, mostRows: number) => SplitRow[];
}

interface Header {
  index: number;
  /** The known columns that it names: none, if there is no header. */
  keys: ReadonlySet<string>;
}

const ROWS_SEARCHED_FOR_HEADER = 50;
const CHARACTERS_SEARCHED_FOR_HEADER = 100_000;
/** Excel's note of the separator, the fence around rows copied from a forum, or a ruled line. */
const NOT_A_ROW = /^(sep=.?|```\w*),*$|^(?=.*[-=_─]{3}|:?-+:?,:?-)[-=_─:+|, ]+$/i;

const CSV_LAYOUTS = [',', ';', '\t', '|'].map((separator): Layout => ({
  separator,
  split: (text, mostRows) => csvRows(text, separator, mostRows),
}));

function openingRows({ split }: Layout, text: string): SplitRow[] {
  return split(text.slice(0, CHARACTERS_SEARCHED_FOR_HEADER), ROWS_SEARCHED_FOR_HEADER);
}

/** The header is the first of the rows that name the most columns. */
export function headerOf(rows: readonly SplitRow[], columns: Columns<string>): Header {
  return rows
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map(({ index, cells }) => ({ index, keys: headerKeys(cells, columns) }))
    .reduce((best, next) => (next.keys.size > best.keys.size ? next : best), { index: -1, keys: new Set() });
}

/** A text's layout is the one that shows its header best. */
export function likeliestHeader(text: string, columns: Columns<string>): Header & Layout {
  const isHeader = (cells: string[]): boolean => cells.length > 1 && headerKeys(cells, columns).size > 0;
  const layouts: Layout[] = [
    { split: markdownRows },
    ...CSV_LAYOUTS,
    { split: (whole, mostRows) => alignedRows(whole, mostRows, isHeader) },
  ];
  return layouts
    .map((layout) => ({ ...layout, ...headerOf(openingRows(layout, text), columns) }))
    .reduce((best, next) => (next.keys.size > best.keys.size ? next : best));
}

/** With no header to tell, the separator is the one that parts the most rows. */
export function headlessLayout(text: string): Layout & { index: number } {
  const parted = (layout: Layout): number =>
    openingRows(layout, text).filter(({ cells }) => cells.length > 1).length;
  // A comma is the likeliest to be part of a value, so it loses a tie.
  return { ...CSV_LAYOUTS.reduce((best, next) => (parted(next) >= parted(best) ? next : best)), index: -1 };
}

function tooManyRows(fileName: string): FileError {
  return new FileError(
    `${fileName} has more than the limit of ${limits.spreadsheetRows} rows, or ${limits.spreadsheetRowsWithEmpty} with the empty ones.`,
  );
}

export function tooManyColumns(fileName: string): FileError {
  return new FileError(`${fileName} has more than the limit of ${limits.spreadsheetColumns} columns.`);
}

/** Trims the cells, and leaves out what holds nothing. */
export function filledRows(fileName: string, rows: readonly SplitRow[]): SplitRow[] {
  const filled = rows
    .map((row) => ({ ...row, cells: row.cells.map(unguarded) }))
    .filter(({ cells }) => cells.some(Boolean) && !NOT_A_ROW.test(String(cells)));
  if (filled.length > limits.spreadsheetRows || rows.length > limits.spreadsheetRowsWithEmpty)
    throw tooManyRows(fileName);
  return filled;
}

export function gridOf(fileName: string, split: readonly SplitRow[], headerIndex: number): Grid {
  const rows = filledRows(fileName, split);
  const header = rows.find(({ index }) => index === headerIndex);
  if (header && header.cells.length > limits.spreadsheetColumns) throw tooManyColumns(fileName);
  return {
    above: rows.filter(({ index }) => index < headerIndex),
    header,
    body: rows.filter(({ index }) => index > headerIndex),
  };
}

export function textGrid(
  fileName: string,
  text: string,
  { split, separator, index }: Layout & { index: number },
): Grid {
  // A spreadsheet may save a million empty rows below the last filled one.
  const empty = `${separator ?? ''} \r\n`;
  let end = text.length;
  while (end > 0 && empty.includes(text.charAt(end - 1))) end--;
  const rows = split(text.slice(0, end), limits.spreadsheetRowsWithEmpty + 1);
  const fault = rows.find(({ hasOpenQuote }) => hasOpenQuote);
  if (fault) {
    throw new FileError(
      `${fileName}, row ${fault.index + 1}: a cell opens with a quotation mark and does not end with one. Put the whole cell in quotes, and double each quote within it.`,
    );
  }
  return { ...gridOf(fileName, rows, index), separator };
}
