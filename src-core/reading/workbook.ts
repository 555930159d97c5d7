import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { limits } from './limits';
import { numberText } from './number-text';
import { FileError } from './parse-file';
import type { SplitRow } from './typed-tables';
import { unzipWithinLimits } from './unzip';

export interface Worksheet {
  name: string;
  rows: SplitRow[];
}

const LONGEST_TEXT = 200_000;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)\s[^<>]*>/g;
const ADDRESS = /\s(?:\w+:)?r\s*=\s*["']([^"']*)/g;

/** The library fills in every cell up to the furthest, so a tiny file could ask it for billions. */
function cellsSpanned(xml: string): number {
  const last = { row: 0, filledRow: 0, filledColumn: 0 };
  for (const [tag, kind] of xml.matchAll(ROW_OR_CELL)) {
    if (kind === 'row') last.row++;
    for (const [, address = ''] of tag.matchAll(ADDRESS)) {
      const [, letters = '', digits = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      last.row = Math.max(last.row, Number(digits));
      if (kind === 'row' || tag.endsWith('/>')) continue;
      const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      last.filledRow = last.row;
      last.filledColumn = Math.max(last.filledColumn, column);
    }
  }
  return Math.max(last.row, last.filledRow * (last.filledColumn || 1));
}

/** More than any cell can hold, and the library would take minutes over it. */
function hasEndlessText(xml: string): boolean {
  for (let at = 0; at < xml.length - LONGEST_TEXT; at += LONGEST_TEXT) {
    if (!xml.slice(at, at + LONGEST_TEXT).includes('<')) return true;
  }
  return false;
}

/** The library would read #REF! as an empty cell, and the rules would then fill it in without a word. */
function errorsAsText([path, part]: [string, Uint8Array]): [string, Uint8Array] {
  return [path, strToU8(strFromU8(part).replace(ROW_OR_CELL, (tag) => tag.replace(' t="e"', ' t="str"')))];
}

function cellText(value: unknown): string {
  if (typeof value === 'number') return numberText(value);
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** The sheets of an .xlsx file that hold anything, with each formula's last result. */
export async function readWorkbook(fileName: string, bytes: Uint8Array): Promise<Worksheet[]> {
  const kind = { name: 'an .xlsx workbook', whole: 'workbook', unzippedBytes: limits.workbookUnzippedBytes };
  const parts = await unzipWithinLimits(fileName, bytes, /^xl\/.*\.(xml|rels)$/, kind);
  const texts = Object.values(parts).map((part) => strFromU8(part));
  const damaged = `${fileName} is not ${kind.name}, or is damaged. Save it again as .xlsx or CSV, or copy and paste the rows.`;
  if (texts.some(hasEndlessText)) throw new FileError(damaged);
  const cells = texts.reduce((sum, xml) => sum + cellsSpanned(xml), 0);
  if (cells > limits.workbookCells)
    throw new FileError(
      `${fileName} spans more than the limit of ${limits.workbookCells} cells. Copy the roster into a workbook of its own.`,
    );
  // The library would unzip without a limit, so it is given only what has been checked.
  const sheets = await readXlsxFile(
    zipSync(Object.fromEntries(Object.entries(parts).map(errorsAsText)), { level: 0 }),
  ).catch((cause: unknown) => {
    throw new FileError(damaged, { cause });
  });
  return sheets.flatMap(({ sheet: name, data }) => {
    const rows = data.flatMap((values, index) => {
      const width = values.findLastIndex((value) => value !== null) + 1;
      return width > 0 ? { index, cells: values.slice(0, width).map(cellText) } : [];
    });
    return rows.length > 0 ? { name, rows } : [];
  });
}
