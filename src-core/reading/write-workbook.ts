import type { Cell, SheetData, SheetOptions } from 'write-excel-file/universal';
// @ts-expect-error The library's own entry zips a long sheet in a worker, which our pages may not start. This one has no types.
import { generateXlsxFileSync } from '../../node_modules/write-excel-file/modules/export/writeXlsxFileUniversal.js';
import { guarded, unguarded } from './guarded-text';
import { numberText } from './number-text';

const generate = generateXlsxFileSync as (data: SheetData, options: SheetOptions<Blob>) => Promise<Blob>;

const WIDEST_COLUMN = 40;

/** Marked as text, so that a spreadsheet takes it for no formula, number or date, even once it is edited. */
function textCell(text: string, isHeading: boolean): Cell {
  // In a workbook, _x000D_ stands for a character that XML cannot hold.
  const value = (unguarded(text) === text ? text : guarded(text)).replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n])\p{Cc}/giu,
    (letter) => `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return { value, type: String, format: '@', ...(isHeading && { fontWeight: 'bold' }) };
}

/** One sheet, whose first row is the header. A column with a format holds numbers. */
export async function writeWorkbook(
  sheet: string,
  rows: string[][],
  formats: (string | undefined)[],
): Promise<Uint8Array> {
  const data = rows.map((cells, row) =>
    cells.map((text, column): Cell => {
      const format = formats[column];
      if (text === '') return null;
      const isNumber = row > 0 && format && Number(numberText(Number(text))) === Number(text);
      return isNumber ? { value: Number(text), type: Number, format } : textCell(text, row === 0);
    }),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0)) + 3),
  }));
  const blob = await generate(data, { sheet, columns, stickyRowsCount: 1 });
  return new Uint8Array(await blob.arrayBuffer());
}
