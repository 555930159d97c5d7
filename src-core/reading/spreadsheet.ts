import { counted } from '../words';
import { type Cell, quoted } from './cells';
import { decodeText } from './decode-text';
import { type Grid, likeliestHeader, textGrid } from './grid';
import { columnOf, type Columns, distinctHeadings } from './headings';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';

export interface SheetRow<Key extends string> {
  /** "gang.csv, row 3", counted as a spreadsheet counts. */
  place: string;
  /** An empty cell is left out. */
  cells: Partial<Record<Key | 'name', Cell>>;
  /** What the row holds under unknown headings. */
  extraColumns: { heading: string; value: string }[];
}

export interface Sheet<Key extends string> {
  unknownHeadings: string[];
  rows: SheetRow<Key>[];
}

const FAULTS_LISTED = 10;

/** The text of a file or of pasted rows, within the size limit. */
export function sheetText(fileName: string, source: Uint8Array | string, encoding?: string): string {
  checkSize(fileName, source.length, limits.spreadsheetBytes);
  return typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decodeText(source, encoding);
}

export function rowPlace(fileName: string, index: number): string {
  return `${fileName}, row ${index + 1}`;
}

/** For a text in which no header was found: there may be a plainer cause. */
export function checkHoldsText(fileName: string, text: string, advice: string): void {
  if (text.trim() === '') throw new FileError(`${fileName} is empty.`);
  if (text.includes('\0')) throw new FileError(`${fileName} is not a text file. ${advice}`);
}

export function noHeaderFault(fileName: string, columns: Columns<string>): string {
  const example = Object.values(columns)
    .slice(0, 3)
    .map(([heading]) => heading);
  return `${fileName} has no ${columns.name?.[0]} column. Put a row of headings above the rest, such as: ${example.join(', ')}.`;
}

/** Two headings for one column, of which the second would hide the first. */
export function twinFault(
  place: string,
  headings: string[],
  keys: (string | undefined)[],
): string | undefined {
  const second = keys.findIndex((key, column) => key && keys.indexOf(key) < column);
  if (second < 0) return undefined;
  const twins = [keys.indexOf(keys[second]), second].map((column) => quoted(headings[column] ?? ''));
  return `${place}: ${twins.join(' and ')} head the same column. Rename or remove one.`;
}

export function strayFault(
  place: string,
  cells: string[],
  width: number,
  { separator }: Grid,
): string | undefined {
  const column = cells.findIndex((value, index) => index >= width && value !== '');
  if (column < 0) return undefined;
  const otherwise = separator ? `, or put quotes around a cell that holds "${separator}"` : '';
  return `${place}, column ${column + 1}: ${quoted(cells[column] ?? '')} is past the last heading. Give it one${otherwise}.`;
}

/** Reads a CSV file, or rows pasted from a spreadsheet, under the header that it finds. */
export function readSheet<Key extends string>(
  fileName: string,
  source: Uint8Array | string,
  columns: Columns<Key>,
): Sheet<Key> {
  const text = sheetText(fileName, source);
  const layout = likeliestHeader(text, columns);
  if (layout.keys.size === 0) {
    checkHoldsText(fileName, text, 'From a spreadsheet, save as CSV, or copy and paste the rows.');
    throw new FileError(noHeaderFault(fileName, columns));
  }
  const grid = textGrid(fileName, text, layout);
  const header = grid.header?.cells ?? [];
  const headings = distinctHeadings(header);
  const keys = header.map((heading) => columnOf(columns, heading));
  const twins = twinFault(rowPlace(fileName, layout.index), header, keys);
  if (twins) throw new FileError(twins);

  const repeatsHeader = (cells: string[]): boolean =>
    header.length > 1 && String(cells.filter(Boolean)) === String(header.filter(Boolean));
  const body = grid.body.filter(({ cells, isProse }) => !isProse && !repeatsHeader(cells));
  const rows = readEach(body, ({ index, cells }) => {
    const row: SheetRow<Key> = { place: rowPlace(fileName, index), cells: {}, extraColumns: [] };
    const stray = strayFault(row.place, cells, header.length, grid);
    if (stray) throw new FileError(stray);
    for (const [column, heading] of headings.entries()) {
      const [key, value] = [keys[column], cells[column]];
      if (!value) continue;
      if (key) row.cells[key] = { text: value, place: `${row.place}, ${columns[key][0]}` };
      else row.extraColumns.push({ heading, value });
    }
    return row;
  });
  const isUsed = (column: number): boolean =>
    Boolean(header[column]) || body.some(({ cells }) => cells[column]);
  return { unknownHeadings: headings.filter((_, column) => !keys[column] && isUsed(column)), rows };
}

/** What a reading gives, or why the file does not allow it. */
export function attempt<Value>(
  read: () => Value,
): { value: Value; fault?: never } | { value?: never; fault: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { fault: error.message };
  }
}

/** One message that lists the faults, a line each. */
export function faultList(faults: readonly string[]): FileError {
  const unlisted = faults.length - FAULTS_LISTED;
  const more = unlisted > 0 ? [`And ${counted(unlisted, 'more fault')}.`] : [];
  return new FileError([...faults.slice(0, FAULTS_LISTED), ...more].join('\n'));
}

/** Reads every row before refusing, so that the player hears of all the faulty ones at once. */
export function readEach<Row, Value>(
  rows: readonly Row[],
  read: (row: Row, index: number) => Value,
): Value[] {
  const readings = rows.map((row, index) => attempt(() => read(row, index)));
  const faults = readings.flatMap(({ fault }) => fault ?? []);
  if (faults.length > 0) throw faultList(faults);
  return readings.map(({ value }) => value as Value);
}
