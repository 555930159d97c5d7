import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { findNamed } from '../../reading/names';
import { ALLEGIANCE_NAMES } from '../../games/skedaddle/state/character';
import { costCents } from '../../games/skedaddle/posse/prices';
import type { Roster, RosterEntry } from '../../games/skedaddle/state/warband';
import { centsText, listText } from '../../reading/cells';
import { writeCsv } from '../../reading/csv';
import { ROSTER_COLUMNS, type RosterColumn } from './columns';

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

/** The header, then a row for each character. */
export function rosterCells({ name, allegiance, budgetCents, members }: Roster, rules: RuleSet): string[][] {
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
  return [header, ...(rows.length > 0 ? rows : [cells({})])];
}

export function rosterCsv(roster: Roster, rules: RuleSet): string {
  return writeCsv(rosterCells(roster, rules));
}

const NUMBER_FORMATS: RowText = {
  move: 'General',
  base: 'General',
  cost: '0.00',
  rulesPrice: '0.00',
  budget: '0.00',
};

/** The same cells as the CSV, with lengths and money as numbers that a spreadsheet can add up. */
export async function rosterWorkbook(roster: Roster, rules: RuleSet): Promise<Uint8Array> {
  const { writeWorkbook } = await import('../../reading/write-workbook');
  const formats = (Object.keys(ROSTER_COLUMNS) as RosterColumn[]).map((column) => NUMBER_FORMATS[column]);
  return writeWorkbook('Roster', rosterCells(roster, rules), formats);
}
