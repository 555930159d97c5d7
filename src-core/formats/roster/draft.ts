import type { Allegiance, Character } from '../../games/skedaddle/state/character';
import { readAllegiance } from '../../games/skedaddle/posse/typed-allegiance';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import type { Roster, RosterEntry } from '../../games/skedaddle/state/warband';
import { type Cell, quoted, readName, refuseCell } from '../../reading/cells';
import { MAX_NAME_LENGTH, nameKey } from '../../reading/names';
import { FileError } from '../../reading/parse-file';
import { attempt, faultList } from '../../reading/spreadsheet';
import { listed } from '../../words';
import { type RosterRow, type RosterRows, WARBAND_COLUMNS, type WarbandColumn } from './columns';
import { checkCharacterCount, optionalCents, readEntries, readQuantity } from './entries';

export interface RosterImport extends Roster {
  /** What was assumed, left out or kept without being understood. */
  remarks: string[];
}

export const ALL_WARBANDS = 'all';

export interface RowChoices {
  /** Which of a file's warbands to take, or `ALL_WARBANDS` to take them as one. */
  warband?: string;
  /** By the rows' ids. A row is ticked unless it is a total, a title or the like. */
  ticks?: Record<number, boolean>;
}

export interface DraftRow extends Pick<RosterRow, 'written' | 'aside' | 'fault'> {
  id: number;
  isTicked: boolean;
  /** Several, where the row has a quantity. */
  entries: RosterEntry[];
}

/** What a preview shows: every row, and either the roster that the ticked ones make or why they make none. */
export interface RowsDraft {
  rows: DraftRow[];
  warbands: string[];
  roster?: RosterImport;
  fault?: string;
}

interface PlacedRow extends RosterRow {
  id: number;
  isTicked: boolean;
}

function describesCharacter({ cells, extraColumns, fault }: RosterRow): boolean {
  const isOwn = (column: string): boolean => !WARBAND_COLUMNS.some((shared) => shared === column);
  return fault !== undefined || extraColumns.length > 0 || Object.keys(cells).some(isOwn);
}

/** Hands what titles and budget lines tell to the rows that they cover. A column of the file's own comes first. */
function underTitles(file: RosterRows, first: Cell, ticks: RowChoices['ticks'] = {}): PlacedRow[] {
  const isUnsaid = (column: WarbandColumn): boolean => !file.rows.some(({ cells }) => cells[column]);
  const unsaid = WARBAND_COLUMNS.filter(isUnsaid);
  const hasTitles = file.rows.some(({ tells }, id) => tells?.warband && !ticks[id]);
  let told: NonNullable<RosterRow['tells']> = { ...file.tells, warband: hasTitles ? first : undefined };
  let named: Cell | undefined;
  const covered = file.rows.map((row, id) => {
    const isTicked = ticks[id] ?? !row.aside;
    const tells = isTicked ? undefined : row.tells;
    if (tells?.warband) told = { ...tells };
    else Object.assign(told, tells);
    named = row.cells.warband ?? named;
    return { row: { ...row, id, isTicked }, told, named };
  });
  return covered.map(({ row, told, named }) => {
    const cells = { ...row.cells, ...(named && { warband: named }) };
    for (const column of unsaid) if (told[column]) cells[column] = told[column];
    return { ...row, cells };
  });
}

/** The one value that a column of the whole warband holds, on however many rows. */
function sharedValue<Value>(cells: Cell[], read: (cell: Cell) => Value, advice: string): Value | undefined {
  const [first, ...others] = cells;
  if (!first) return undefined;
  const value = read(first);
  const odd = others.find((cell) => read(cell) !== value);
  if (odd) refuseCell(odd, `differs from ${quoted(first.text)} above${advice}`);
  return value;
}

function commonSide(members: readonly Character[]): Allegiance {
  const count = (side: Allegiance): number => members.filter(({ allegiance }) => allegiance === side).length;
  if (count('outlaw') > count('lawman')) return 'outlaw';
  return count('lawman') > 0 ? 'lawman' : 'neutral';
}

function warbandOf(
  rows: PlacedRow[],
  members: RosterEntry[],
  asOne: boolean,
): Partial<Roster> & Omit<Roster, 'name'> {
  const cellsOf = (column: WarbandColumn): Cell[] =>
    rows.flatMap(({ cells }) => cells[column] ?? []).slice(0, asOne ? 1 : undefined);
  const several = ', so the file holds more than one warband. Choose one in the preview, or with --warband.';
  return {
    name: sharedValue(cellsOf('warband'), readName, several),
    allegiance:
      sharedValue(cellsOf('warbandSide'), readAllegiance, '. A warband has one side.') ?? commonSide(members),
    budgetCents: sharedValue(cellsOf('budget'), optionalCents, '. A warband has one budget.') ?? null,
    members,
  };
}

function asideRemark({ place, written, aside, tells, isTicked }: PlacedRow): string[] {
  if (isTicked || !aside) return [];
  return [`${place}: ${quoted(written)} is ${tells ? `taken as ${aside}` : `${aside}, and is left out`}.`];
}

export function draftOfRows(
  fileName: string,
  file: RosterRows,
  rules: RuleSet,
  { warband, ticks }: RowChoices,
): RowsDraft {
  const stem = /([^\\/]+?)(\.\w+)?$/.exec(fileName)?.[1] ?? 'Warband';
  const title = (file.title ?? stem).slice(0, MAX_NAME_LENGTH);
  const all = underTitles(file, { place: fileName, text: title }, ticks);
  const warbands = [
    ...new Set(all.flatMap(({ aside, cells }) => (aside ? [] : (cells.warband?.text ?? [])))),
  ];
  const chosen =
    warbands.find((name) => name === warband) ??
    warbands.find((name) => warband && nameKey(name) === nameKey(warband));
  const placed = all.filter(({ cells }) => chosen === undefined || cells.warband?.text === chosen);
  const shown = placed.filter(describesCharacter);

  const count = shown.reduce(
    (sum, row) => sum + (row.isTicked ? (attempt(() => readQuantity(row)).value ?? 1) : 0),
    0,
  );
  const overall = file.fault ?? attempt(() => checkCharacterCount(fileName, count)).fault;
  const remarks = [...file.remarks, ...shown.flatMap(asideRemark)];
  const typeDice = rules.characterTypes.flatMap(({ stats }) => Object.values(stats));
  const dice = [...new Set([...rules.settings.dieLadder.value, ...typeDice, ...(file.dice ?? [])])];
  const rows = shown.map((row): DraftRow => {
    const { id, isTicked, written, aside } = row;
    const { value: entries = [], fault } =
      isTicked && !overall ? attempt(() => readEntries(row, rules, dice, remarks)) : {};
    return { id, isTicked, written, aside, entries, fault };
  });

  const { value: roster, fault } = attempt((): RosterImport => {
    const faults = overall ? [overall] : rows.flatMap((row) => row.fault ?? []);
    if (faults.length > 0) throw faultList(faults);
    if (warband !== undefined && warband !== ALL_WARBANDS && chosen === undefined) {
      const held = warbands.length > 0 ? listed(warbands.map(quoted)) : 'only one';
      throw new FileError(`${fileName} has no warband ${quoted(warband)}. It holds ${held}.`);
    }
    const members = rows.flatMap(({ entries }) => entries);
    const { name, ...rest } = warbandOf(
      placed.filter((row) => row.isTicked),
      members,
      warband === ALL_WARBANDS,
    );
    if (members.length === 0 && (!name || shown.length > 0)) {
      const isUnticked = rows.some(({ aside, isTicked }) => !aside && !isTicked);
      throw new FileError(isUnticked ? 'Tick a row to import.' : `${fileName} lists no characters.`);
    }
    return { name: name ?? title, ...rest, remarks };
  });
  return { rows, warbands, roster, fault };
}
