import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { guarded } from './guarded-text';
import type { SplitRow } from './typed-tables';

const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/**
 * The parser keeps a cell's quotes when anything follows them. That is right for `"Doc" Hollis`, but not for a stray
 * space, nor where the quotes run past a separator and may have swallowed other cells.
 */
function rowOf(index: number, record: string[], raw: string, delimiter: string): SplitRow {
  let hasOpenQuote = false;
  const cells = record.map((cell) => {
    if (!cell.startsWith('"') || raw.includes(inQuotes(cell))) return cell;
    const inner = cell.trimEnd().slice(1, -1);
    if (cell !== cell.trimEnd() && raw.includes(inQuotes(inner))) return inner;
    hasOpenQuote ||= [delimiter, '\r', '\n'].some((end) => cell.includes(end));
    return cell;
  });
  return { index, cells, hasOpenQuote };
}

/** Allows what people type and strict CSV forbids: mixed line ends, spaces round a quoted cell, and bare quotes. */
export function csvRows(text: string, delimiter: string, mostRows: number): SplitRow[] {
  const rows: SplitRow[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    raw: true,
    to: mostRows,
    on_record: (found, { records, empty_lines }) => {
      // The library's types leave out what `raw` does to a record.
      const { record, raw } = found as unknown as { record: string[]; raw: string };
      rows.push(rowOf(records + empty_lines - 1, record, raw, delimiter));
      return null;
    },
    on_skip: (error) => {
      const index = Number(error?.records) + Number(error?.empty_lines);
      return void rows.push({ index, cells: [], hasOpenQuote: true });
    },
  });
  return rows;
}

/** The first row is the header. The byte-order mark makes Excel read the file as UTF-8. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(guarded));
  return stringify(cells, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}
