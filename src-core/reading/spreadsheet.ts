import { counted } from '../words';
import { nameKey } from './names';
import { type Cell, quoted } from './cells';
import { type CsvRow, csvRows, csvText } from './csv';
import { decodeText } from './decode-text';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';

/** The headings that each column may go by, its own first. Every sheet has a column of names. */
export type Columns<Key extends string> = Record<Key | 'name', readonly [string, ...string[]]>;

export interface SheetRow<Key extends string> {
  /** "gang.csv, row 3", counted as a spreadsheet counts. */
  place: string;
  /** An empty cell is left out. */
  cells: Partial<Record<Key | 'name', Cell>>;
  /** What the row holds under unknown headings. */
  extraColumns: { heading: string; value: string }[];
}

export interface Sheet<Key extends string> {
  /** The filled cells of each row above the header, such as a title. */
  linesAbove: string[][];
  unknownHeadings: string[];
  rows: SheetRow<Key>[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SEARCHED_FOR_HEADER = 50;
const CHARACTERS_SEARCHED_FOR_HEADER = 100_000;
const FAULTS_LISTED = 10;
/** Excel's note of the separator, or the fence around rows copied from a forum. */
const NOT_A_ROW = /^(sep=.?|```\w*),*$/i;

/** A spreadsheet would run this as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;
/** Reading trims a cell, so spaces that belong to the text are fenced in with apostrophes. */
const OUTER_SPACE = /^'*\s|\s'*$/;

function guarded(text: string): string {
  const fenced = OUTER_SPACE.test(text) ? `'${text}'` : text;
  return FORMULA.test(fenced) ? `'${fenced}` : fenced;
}

function unguarded(written: string): string {
  const text = written.trim();
  const fenced = text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
  const inner = /^'(.*)'$/s.exec(fenced)?.[1] ?? '';
  return OUTER_SPACE.test(inner) ? inner : fenced;
}

/** The first row is the header. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  return csvText(rows.map((row) => row.map(guarded)));
}

/** The column that a heading names, whatever its letter case, spacing or unit: "Move (in)", "cost $". */
export function columnOf<Key extends string>(
  columns: Columns<Key>,
  heading: string,
): Key | 'name' | undefined {
  const wanted = nameKey(heading.replace(/\((in|inches|usd)\)|\$/gi, ''));
  const keys = Object.keys(columns) as (Key | 'name')[];
  return keys.find((key) => columns[key].some((spelling) => nameKey(spelling) === wanted));
}

/** The text of a file or of pasted rows, within the size limit. */
export function sheetText(fileName: string, source: Uint8Array | string): string {
  checkSize(fileName, source.length, limits.spreadsheetBytes);
  return typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decodeText(source);
}

interface Header {
  delimiter: string;
  index: number;
  /** The known columns that it names: none, if the text has no header. */
  keys: ReadonlySet<string>;
}

/** The header is the row that names the most columns, and the separator is the one that shows it. */
export function likeliestHeader(text: string, columns: Columns<string>): Header {
  let best: Header = { delimiter: '', index: 0, keys: new Set() };
  const opening = text.slice(0, CHARACTERS_SEARCHED_FOR_HEADER);
  for (const delimiter of SEPARATORS) {
    for (const { index, cells } of csvRows(opening, delimiter, ROWS_SEARCHED_FOR_HEADER)) {
      const keys = new Set(
        cells.slice(0, limits.spreadsheetColumns).flatMap((cell) => columnOf(columns, cell) ?? []),
      );
      if (keys.has('name') && keys.size > best.keys.size) best = { delimiter, index, keys };
    }
  }
  return best;
}

function findHeader(fileName: string, text: string, columns: Columns<string>): Header {
  const header = likeliestHeader(text, columns);
  if (header.keys.size > 0) return header;
  if (text.trim() === '') throw new FileError(`${fileName} is empty.`);
  if (text.includes('\0')) {
    throw new FileError(
      `${fileName} is not a text file. From a spreadsheet, save as CSV, or copy and paste the rows.`,
    );
  }
  const example = Object.values(columns)
    .slice(0, 3)
    .map(([heading]) => heading);
  throw new FileError(
    `${fileName} has no ${columns.name?.[0]} column. Put a row of headings above the rest, such as: ${example.join(', ')}.`,
  );
}

function splitRows(fileName: string, text: string, delimiter: string): CsvRow[] {
  // A spreadsheet may save a million empty rows below the last filled one.
  let end = text.length;
  while (end > 0 && `${delimiter} \r\n`.includes(text.charAt(end - 1))) end--;
  const rows = csvRows(text.slice(0, end), delimiter, limits.spreadsheetRowsWithEmpty + 1);
  if (rows.length > limits.spreadsheetRowsWithEmpty) {
    throw new FileError(
      `${fileName} has more than the limit of ${limits.spreadsheetRows} rows, or ${limits.spreadsheetRowsWithEmpty} with the empty ones.`,
    );
  }
  const fault = rows.find(({ hasOpenQuote }) => hasOpenQuote);
  if (fault) {
    throw new FileError(
      `${fileName}, row ${fault.index + 1}: a cell opens with a quotation mark and does not end with one. Put the whole cell in quotes, and double each quote within it.`,
    );
  }
  return rows;
}

/** A name for every column, each different, so that no value hides another. */
function distinctHeadings(
  fileName: string,
  header: string[],
  place: string,
  columns: Columns<string>,
): string[] {
  if (header.length > limits.spreadsheetColumns) {
    throw new FileError(`${fileName} has more than the limit of ${limits.spreadsheetColumns} columns.`);
  }
  const headings: string[] = [];
  for (const [index, written] of header.entries()) {
    const key = columnOf(columns, written);
    const twin = key && headings.find((heading) => columnOf(columns, heading) === key);
    if (twin) {
      throw new FileError(
        `${place}: ${quoted(twin)} and ${quoted(written)} head the same column. Rename or remove one.`,
      );
    }
    let heading = written || `Column ${index + 1}`;
    while (headings.includes(heading)) heading += ` ${index + 1}`;
    headings.push(heading);
  }
  return headings;
}

/** Reads a CSV file, or rows pasted from a spreadsheet, under the header that it finds. */
export function readSheet<Key extends string>(
  fileName: string,
  source: Uint8Array | string,
  columns: Columns<Key>,
): Sheet<Key> {
  const text = sheetText(fileName, source);
  const { delimiter, index: headerIndex } = findHeader(fileName, text, columns);
  const lines = splitRows(fileName, text, delimiter)
    .map(({ index, cells }) => ({ index, values: cells.map(unguarded) }))
    .filter(({ values }) => values.some(Boolean) && !NOT_A_ROW.test(String(values)));
  if (lines.length > limits.spreadsheetRows) {
    throw new FileError(`${fileName} has more than the limit of ${limits.spreadsheetRows} rows.`);
  }
  const placeOf = (index: number): string => `${fileName}, row ${index + 1}`;
  const header = lines.find(({ index }) => index === headerIndex)?.values ?? [];
  const headings = distinctHeadings(fileName, header, placeOf(headerIndex), columns);
  const keys = headings.map((heading) => columnOf(columns, heading));
  const repeatsHeader = (values: string[]): boolean => header.length > 1 && String(values) === String(header);

  const body = lines.filter(({ index, values }) => index > headerIndex && !repeatsHeader(values));
  const rows = readEach(body, ({ index, values }) => {
    const row: SheetRow<Key> = { place: placeOf(index), cells: {}, extraColumns: [] };
    for (const [column, value] of values.entries()) {
      const [key, heading] = [keys[column], headings[column]];
      if (value === '') continue;
      if (heading === undefined) {
        throw new FileError(
          `${row.place}, column ${column + 1}: ${quoted(value)} is past the last heading. Give it one, or put quotes around a cell that holds "${delimiter}".`,
        );
      }
      if (key) row.cells[key] = { text: value, place: `${row.place}, ${columns[key][0]}` };
      else row.extraColumns.push({ heading, value });
    }
    return row;
  });
  const isUsed = (column: number): boolean =>
    Boolean(header[column]) || body.some(({ values }) => values[column]);
  return {
    linesAbove: lines.filter(({ index }) => index < headerIndex).map(({ values }) => values.filter(Boolean)),
    unknownHeadings: headings.filter((_, column) => !keys[column] && isUsed(column)),
    rows,
  };
}

/** Reads every row before refusing, so that one message lists the faulty rows, a line each. */
export function readEach<Row, Value>(
  rows: readonly Row[],
  read: (row: Row, index: number) => Value,
): Value[] {
  const faults: string[] = [];
  const values = rows.flatMap((row, index) => {
    try {
      return [read(row, index)];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (faults.length === 0) return values;
  const unlisted = faults.splice(FAULTS_LISTED).length;
  throw new FileError(
    [...faults, ...(unlisted > 0 ? [`And ${counted(unlisted, 'more fault')}.`] : [])].join('\n'),
  );
}
