import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { findNamed } from '../../reading/names';
import { ALLEGIANCE_NAMES } from '../../games/skedaddle/state/character';
import { costCents } from '../../games/skedaddle/posse/prices';
import type { Roster, RosterEntry } from '../../games/skedaddle/state/warband';
import { centsText, listText, quoted } from '../../reading/cells';
import { readSheet, writeCsv } from '../../reading/spreadsheet';
import { ROSTER_COLUMNS, type RosterColumn } from './columns';
import type { RosterRows } from './rows';

type RowText = Partial<Record<RosterColumn, string>>;

function entryText(entry: RosterEntry, rules: RuleSet): RowText {
  const type = findNamed(rules.characterTypes, entry.type);
  // An empty cell would be filled from the type.
  const list = (field: 'traits' | 'weapons'): string =>
    listText(entry[field]) || (type?.[field].length ? 'None' : '');
  const cost = centsText(costCents(rules, entry));
  return {
    name: entry.name,
    type: entry.type,
    side: ALLEGIANCE_NAMES[entry.allegiance],
    ...Object.fromEntries(Object.entries(entry.stats).map(([stat, sides]) => [stat, `D${sides}`])),
    move: String(entry.moveInches),
    traits: list('traits'),
    weapons: list('weapons'),
    cost,
    notes: entry.notes,
    base: String(entry.baseInches),
    portrait: entry.portrait ?? '',
    rulesPrice: entry.costCents === null ? cost : '',
  };
}

/** The fullest entries go first, as they best remember the order of the file that they came from. */
export function extraHeadings(members: readonly RosterEntry[]): string[] {
  const lists = members.map(({ extraColumns }) => extraColumns).sort((a, b) => b.length - a.length);
  return [...new Set(lists.flat().map(({ heading }) => heading))];
}

export function extraValue({ extraColumns }: RosterEntry, heading: string): string {
  return extraColumns.find((column) => column.heading === heading)?.value ?? '';
}

export function rosterCsv({ name, allegiance, budgetCents, members }: Roster, rules: RuleSet): string {
  const columns = Object.keys(ROSTER_COLUMNS) as RosterColumn[];
  const extras = extraHeadings(members);
  // On every row, so that sorting or deleting rows cannot lose it.
  const warband: RowText = {
    warband: name,
    warbandSide: ALLEGIANCE_NAMES[allegiance],
    budget: budgetCents === null ? '' : centsText(budgetCents),
  };
  const cells = (own: RowText): string[] => columns.map((column) => own[column] ?? warband[column] ?? '');
  const rows = members.map((entry) => [
    ...cells(entryText(entry, rules)),
    ...extras.map((heading) => extraValue(entry, heading)),
  ]);
  const header = [...columns.map((column) => ROSTER_COLUMNS[column][0]), ...extras];
  return writeCsv([header, ...(rows.length > 0 ? rows : [cells({})])]);
}

export function csvRosterRows(fileName: string, text: string): RosterRows {
  const { rows, linesAbove, unknownHeadings } = readSheet(fileName, text, ROSTER_COLUMNS);
  const hasWarbandColumn = rows.some(({ cells }) => cells.warband);
  const titleLine = linesAbove.find(
    ([first = '', second]) => !hasWarbandColumn && !second && !first.startsWith('# '),
  );
  const unused = linesAbove.filter((line) => line !== titleLine).map((line) => line.join(', '));
  const isFilled = (heading: string): boolean =>
    rows.some((row) => row.extraColumns.some((column) => column.heading === heading));
  return {
    rows,
    title: titleLine?.[0],
    remarks: [
      ...unused.map((line) => `${quoted(line)}, above the headings, is left out.`),
      ...unknownHeadings.map(
        (heading) =>
          `The column ${quoted(heading)} is unknown, and is ${isFilled(heading) ? 'kept for export' : 'empty'}.`,
      ),
    ],
  };
}
