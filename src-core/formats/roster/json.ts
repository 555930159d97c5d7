import { z } from 'zod';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { nameKey } from '../../reading/names';
import { dieSchema } from '../../games/skedaddle/state/character';
import { costCents } from '../../games/skedaddle/posse/prices';
import { type Roster, rosterEntrySchema } from '../../games/skedaddle/state/warband';
import { type Cell, centsText, listText, quoted, refuseCell } from '../../reading/cells';
import { limits } from '../../reading/limits';
import { FileError, parseFile } from '../../reading/parse-file';
import { parseJson } from '../../reading/parse-json';
import { columnOf, type Columns } from '../../reading/headings';
import { readEach } from '../../reading/spreadsheet';
import { migrate, stamp, type StoredFormat } from '../versions';
import { ROSTER_COLUMNS, type RosterField, type RosterRow, type RosterRows } from './columns';
import { checkCharacterCount } from './entries';
import { mayRepeat, MEANING_NAMES, meaningsOf } from './meanings';
import { putCell } from './sheet-rows';

const rosterFormat: StoredFormat = { name: 'sidewinder-roster', migrations: [] };

export function rosterJson({ name, allegiance, budgetCents, members }: Roster, rules: RuleSet): string {
  const dice = new Set([
    ...rules.settings.dieLadder.value,
    ...members.flatMap(({ stats }) => Object.values(stats)),
  ]);
  const characters = members.map((member) => ({
    ...rosterEntrySchema.parse(member),
    costCents: costCents(rules, member),
    rulesPriceCents: member.costCents === null ? costCents(rules, member) : null,
  }));
  const file = { ...stamp(rosterFormat), name, allegiance, budgetCents, dice: [...dice], characters };
  return `${JSON.stringify(file, null, 2)}\n`;
}

type Fields = Record<string, unknown>;

const TOP_FIELDS = {
  name: ['name', 'warband', 'title'],
  side: ['allegiance', 'side'],
  budget: ['budget', 'budgetCents'],
  characters: ['characters', 'members', 'posse', 'roster'],
  stamp: ['format', 'version', 'dice'],
} as const satisfies Columns<string>;

const WARBAND_COLUMNS = { name: 'warband', side: 'warbandSide', budget: 'budget' } as const;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function written(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Turns fields into the cells that a spreadsheet would hold, so that both formats obey one set of rules. */
class FieldReader {
  readonly remarks = new Set<string>();

  /** In our own files, spaces around text are part of it, and only our own names are fields. */
  constructor(private readonly isOurs: boolean) {}

  put(row: RosterRow, column: RosterField, field: string, value: unknown): void {
    if (value === null || value === '') return;
    const cell = { place: `${row.place}, field ${field}`, text: written(value) };
    if (row.cells[column] && !mayRepeat(column))
      refuseCell(cell, `is a second ${MEANING_NAMES[column]}. Remove one.`);
    const text = this.textOf(cell, column, field, value);
    const kept = this.isOurs ? text : text.trim();
    if (kept !== '') putCell(row, column, kept, cell.place);
  }

  character(place: string, character: unknown): RosterRow {
    const fields = typeof character === 'string' ? { name: character } : character;
    if (!isFields(fields))
      refuseCell({ place, text: written(character) }, 'is not a character. Write {"name": "…"}.');
    const row: RosterRow = { place, written: '', cells: {}, extraColumns: [] };
    const entries = Object.entries(fields).flatMap(([field, value]) => this.unfolded(place, field, value));
    if (entries.length > limits.spreadsheetColumns) {
      throw new FileError(`${place} has more than the limit of ${limits.spreadsheetColumns} fields.`);
    }
    const headings = entries.map(([field]) => field.replace(/^(cost|price|rules.?price).?cents$/i, '$1'));
    const meanings = this.isOurs
      ? headings.map((heading) => columnOf(ROSTER_COLUMNS, heading))
      : meaningsOf(headings);
    for (const [index, [field, value]] of entries.entries()) {
      const column = meanings[index];
      if (column && column !== 'extra' && column !== 'nothing') this.put(row, column, field, value);
      else if (value !== null && value !== '') {
        row.extraColumns.push({ heading: field, value: written(value) });
        this.remarks.add(`The field ${quoted(field)} is unknown, and is kept for export.`);
      }
    }
    if (!row.cells.name)
      throw new FileError(`${place}, field name: is missing. Every character needs a name.`);
    return { ...row, written: row.cells.name.text };
  }

  private unfolded(place: string, field: string, value: unknown): [string, unknown][] {
    if (nameKey(field) === 'stats' && isFields(value)) return Object.entries(value);
    if (field !== 'extraColumns') return [[field, value]];
    const { extraColumns } = parseFile(place, rosterEntrySchema.pick({ extraColumns: true }), {
      extraColumns: value,
    });
    return extraColumns.map((column) => [column.heading, column.value]);
  }

  private textOf(cell: Cell, column: RosterField, field: string, value: unknown): string {
    if (Array.isArray(value) && (column === 'traits' || column === 'weapons')) {
      return listText(value.map((item) => this.itemName(cell, field, item))) || 'None';
    }
    if (typeof value !== 'string' && typeof value !== 'number')
      refuseCell(cell, 'is neither text nor a number.');
    if (!/cents$/i.test(field)) return cell.text;
    return /^\d+$/.test(cell.text)
      ? centsText(Number(value))
      : refuseCell(cell, 'is not a whole number of cents.');
  }

  private itemName(cell: Cell, field: string, item: unknown): string {
    if (typeof item === 'string') return this.isOurs ? item : item.trim();
    if (!isFields(item) || typeof item.name !== 'string')
      refuseCell({ ...cell, text: written(item) }, 'is not a name.');
    const { name, level, ...others } = item;
    for (const other of Object.keys(others))
      this.remarks.add(`The field ${quoted(other)} within ${field} is left out.`);
    return level === undefined ? name : `${name} ${written(level)}`;
  }
}

/** Reads our own format, and what people write: an object with a list of characters, or the list alone. */
export function jsonRosterRows(fileName: string, text: string): RosterRows {
  const content = parseJson(fileName, text);
  let fields = isFields(content) ? content : { characters: content };
  const isStamped = 'format' in fields;
  if (isStamped) fields = migrate(fileName, rosterFormat, fields);

  const reader = new FieldReader(isStamped);
  const warband: RosterRow = { place: fileName, written: '', cells: {}, extraColumns: [] };
  let characters: unknown;
  for (const [field, value] of Object.entries(fields)) {
    const key = columnOf(TOP_FIELDS, field);
    if (key === 'characters' && !characters) characters = value;
    else if (!key || key === 'characters')
      reader.remarks.add(`The field ${quoted(field)} is unknown, and is left out.`);
    else if (key !== 'stamp') reader.put(warband, WARBAND_COLUMNS[key], field, value);
  }
  if (!Array.isArray(characters))
    throw new FileError(`${fileName} is not a roster: it has no "characters" list.`);
  checkCharacterCount(fileName, characters.length);
  const rows = readEach(characters, (one, index) =>
    reader.character(`${fileName}, character ${index + 1}`, one),
  );
  const { dice } = parseFile(fileName, z.object({ dice: z.array(dieSchema).optional() }), fields);
  return { rows: [warband, ...rows], dice, remarks: [...reader.remarks] };
}
