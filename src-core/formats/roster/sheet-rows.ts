import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { quoted, saysNone } from '../../reading/cells';
import { type Grid, tooManyColumns } from '../../reading/grid';
import { columnOf, distinctHeadings, headerKeys } from '../../reading/headings';
import { limits } from '../../reading/limits';
import { findNamed, nameKey } from '../../reading/names';
import { noHeaderFault, rowPlace, strayFault, twinFault } from '../../reading/spreadsheet';
import type { SplitRow } from '../../reading/typed-tables';
import { looksLikeTitle, namesSection, soundsLikeWarband, sumAside, undecorated } from './asides';
import {
  type Meaning,
  ROSTER_COLUMNS,
  type RosterField,
  type RosterRow,
  type RosterRows,
  type SheetColumn,
} from './columns';
import { fieldOf, KNOWN_HEADINGS, mayRepeat, MEANING_NAMES, meaningsOf } from './meanings';

interface BodyRow extends SplitRow {
  /** How many headings stand above it. */
  width: number;
  /** The headings come again just below it. */
  isAboveHeader?: boolean;
}

const filled = ({ cells }: SplitRow): string[] => cells.filter(Boolean);

/** Puts the rows under the first header, where a later one repeats it or gives the columns in another order. */
function underOneHeader(fileName: string, { header, body }: Grid): { written: string[]; rows: BodyRow[] } {
  const widest = Math.max(0, ...body.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  if (!header && widest > limits.spreadsheetColumns) throw tooManyColumns(fileName);
  const written = header ? [...header.cells] : Array<string>(widest).fill('');
  const sameness = (heading: string): string => columnOf(KNOWN_HEADINGS, heading) ?? nameKey(heading);
  const rows: BodyRow[] = [];
  let places = [...written.keys()];
  for (const row of body) {
    const known = headerKeys(row.cells, KNOWN_HEADINGS).size;
    const repeats = header && header.cells.length > 1 && String(filled(row)) === String(filled(header));
    if (repeats || (header && known > 1 && known * 2 >= filled(row).length)) {
      if (row.cells.length > limits.spreadsheetColumns) throw tooManyColumns(fileName);
      const free: (string | null)[] = written.map(sameness);
      places = row.cells.map((heading) => {
        const column = free.indexOf(sameness(heading));
        if (column >= 0) free[column] = null;
        return column >= 0 ? column : written.push(heading) - 1;
      });
      if (written.length > limits.spreadsheetColumns) throw tooManyColumns(fileName);
      const last = rows.at(-1);
      if (last) last.isAboveHeader = true;
    } else if (row.isProse || row.cells.slice(places.length).some(Boolean)) {
      rows.push({ ...row, width: places.length });
    } else {
      const cells = written.map(() => '');
      places.forEach((column, at) => (cells[column] = row.cells[at] ?? ''));
      rows.push({ ...row, cells, width: written.length });
    }
  }
  return { written, rows };
}

/** Adds to what the row holds in a field that several columns may fill. */
export function putCell(
  row: RosterRow,
  field: RosterField,
  value: string,
  place = `${row.place}, ${MEANING_NAMES[field]}`,
): void {
  const { cells } = row;
  const earlier = cells[field]?.text;
  if (earlier !== undefined && saysNone(value)) return;
  const text = earlier === undefined || saysNone(earlier) ? value : `${earlier}; ${value}`;
  cells[field] = { text, place };
}

function cellsOf(place: string, source: SplitRow, columns: SheetColumn[]): RosterRow {
  const row: RosterRow = { place, written: filled(source).join(', '), cells: {}, extraColumns: [] };
  if (source.isProse) putCell(row, 'name', row.written);
  else {
    for (const { index, heading, meaning } of columns) {
      const value = source.cells[index];
      if (!value || meaning === 'nothing') continue;
      if (meaning === 'extra') row.extraColumns.push({ heading, value });
      else putCell(row, meaning, value);
    }
  }
  return row;
}

function asSum(
  { place, cells }: RosterRow,
  values: string[],
  rules: RuleSet,
): Partial<RosterRow> | undefined {
  const { name, type, side, cost, costOfAll, quantity, ...others } = cells;
  if (side || cells.warbandSide || findNamed(rules.characterTypes, type?.text ?? '')) return undefined;
  const labelled = (name ? [name.text] : values).map((label) => sumAside(place, label, values)).find(Boolean);
  const isBareSum = (cost ?? costOfAll ?? quantity) && !name && !type && Object.keys(others).length === 0;
  return labelled ?? (isBareSum && /\d/.test(String(values)) ? { aside: 'a total' } : undefined);
}

/** A lone cell may be a name with nothing else filled in, so it takes more than that to make it a title. */
function asTitle(place: string, rows: BodyRow[], at: number, rules: RuleSet): Partial<RosterRow> | undefined {
  const [before, row, after] = [rows[at - 1], rows[at], rows[at + 1]];
  const [text, second] = row ? filled(row) : [];
  if (!row || !text || second) return undefined;
  const headsRows = after !== undefined && filled(after).length > 1;
  const isSetApart = before !== undefined && before.index < row.index - 1;
  const isLoud = (words: string): boolean => /\p{Lu}{4}/u.test(words) && !/\p{Ll}/u.test(words);
  const isAlone = isSetApart || row.isProse || !before || filled(before).length > 1;
  const headsTable = row.isAboveHeader && (isAlone || looksLikeTitle(rules, text));
  if (headsTable || (headsRows && soundsLikeWarband(text))) {
    if (namesSection(rules, text)) return { aside: 'a section title' };
    return { aside: 'a warband’s title', tells: { warband: { place, text: undecorated(text) } } };
  }
  if (row.isProse) return { aside: 'a line beside the table' };
  const standsOut =
    headsRows &&
    ((isSetApart && after.index === row.index + 1) || (isLoud(text) && !isLoud(filled(after)[0] ?? '')));
  return standsOut || (after && looksLikeTitle(rules, text)) ? { aside: 'a section title' } : undefined;
}

function columnRemarks({ heading, example, meaning }: SheetColumn): string[] {
  if (meaning === 'extra')
    return [`The column ${quoted(heading)} is unknown, and is ${example ? 'kept for export' : 'empty'}.`];
  const isGuess = !mayRepeat(meaning) && fieldOf(heading) === meaning && !columnOf(ROSTER_COLUMNS, heading);
  return isGuess ? [`The column ${quoted(heading)} is read as ${MEANING_NAMES[meaning]}.`] : [];
}

/** Above the header may stand the warband's title, and its budget. */
function linesAbove(
  fileName: string,
  { above }: Grid,
  hasWarbandColumn: boolean,
): Pick<RosterRows, 'title' | 'tells' | 'remarks'> {
  const found: Pick<RosterRows, 'title' | 'tells' | 'remarks'> = { remarks: [] };
  for (const row of above) {
    const [first = '', ...others] = filled(row);
    const sum = sumAside(rowPlace(fileName, row.index), first, others);
    const isTitle = !sum && !hasWarbandColumn && others.length === 0 && !first.startsWith('# ');
    if (sum?.tells) found.tells = sum.tells;
    else if (isTitle && found.title === undefined) found.title = first;
    else found.remarks.push(`${quoted(filled(row).join(', '))}, above the headings, is left out.`);
  }
  return found;
}

export function sheetRosterRows(
  fileName: string,
  grid: Grid,
  rules: RuleSet,
  chosen?: Record<number, Meaning>,
): RosterRows {
  const { written, rows: body } = underOneHeader(fileName, grid);
  const [headings, meanings] = [distinctHeadings(written), meaningsOf(written, chosen)];
  const columns = meanings.flatMap((meaning, index): SheetColumn[] => {
    const example = body.find(({ cells, isProse }) => !isProse && cells[index])?.cells[index] ?? '';
    return written[index] || example ? [{ index, heading: headings[index] ?? '', example, meaning }] : [];
  });
  const rows = body.map((source, at): RosterRow => {
    const place = rowPlace(fileName, source.index);
    const row = cellsOf(place, source, columns);
    const aside = asSum(row, filled(source), rules) ?? asTitle(place, body, at, rules);
    return { ...row, ...aside, fault: strayFault(place, source.cells, source.width, grid) };
  });
  const above = linesAbove(
    fileName,
    grid,
    rows.some(({ cells }) => cells.warband),
  );
  const single = meanings.map((meaning) => (mayRepeat(meaning) ? undefined : meaning));
  return {
    ...above,
    rows,
    columns,
    remarks: [...above.remarks, ...columns.flatMap(columnRemarks)],
    fault: meanings.includes('name')
      ? twinFault(rowPlace(fileName, grid.header?.index ?? 0), headings, single)
      : noHeaderFault(fileName, ROSTER_COLUMNS),
  };
}
