import type { Cell } from '../../reading/cells';
import type { Columns } from '../../reading/headings';
import type { SheetRow } from '../../reading/spreadsheet';

/** In the order that they are written. JSON fields go by the same names. */
export const ROSTER_COLUMNS = {
  name: ['Name', 'Character name', 'Names'],
  type: ['Type', 'Character type'],
  side: ['Side', 'Allegiance'],
  marksmanship: ['Marksmanship', 'Mks'],
  scrap: ['Scrap'],
  agility: ['Agility', 'Agi'],
  guts: ['Guts'],
  move: ['Move', 'Movement', 'Move inches'],
  traits: ['Traits', 'Trait'],
  weapons: ['Weapons', 'Weapon'],
  cost: ['Cost', 'Price'],
  notes: ['Notes', 'Note'],
  base: ['Base', 'Base size', 'Base inches'],
  portrait: ['Portrait'],
  /** Repeats Cost where the rules set it. A Cost that differs from it is the owner's own. */
  rulesPrice: ['Rules price'],
  warband: ['Warband', 'Warband name'],
  warbandSide: ['Warband side'],
  budget: ['Budget', 'Warband budget'],
} as const satisfies Columns<string>;

export type RosterColumn = keyof typeof ROSTER_COLUMNS;

export const WARBAND_COLUMNS = ['warband', 'warbandSide', 'budget'] as const satisfies RosterColumn[];
export type WarbandColumn = (typeof WARBAND_COLUMNS)[number];

/** With the two that are read and never written, since a row with a quantity becomes that many characters. */
export type RosterField = RosterColumn | 'quantity' | 'costOfAll';

/** What a column of a file is: a field, something kept for the next export, or nothing. */
export type Meaning = RosterField | 'extra' | 'nothing';

export interface SheetColumn {
  index: number;
  heading: string;
  /** Its first value. */
  example: string;
  meaning: Meaning;
}

export interface RosterRow extends SheetRow<RosterField> {
  /** The row as the file has it, for a preview. */
  written: string;
  /** What it seems to be, if not a character: "a total". */
  aside?: string;
  /** What a title or a budget line says of the warband. */
  tells?: Partial<Record<WarbandColumn, Cell>>;
  /** Why it could not be taken apart into cells. */
  fault?: string;
  remarks?: string[];
}

/** A file of any format, taken apart into cells. */
export interface RosterRows extends Pick<RosterRow, 'tells' | 'fault'> {
  rows: RosterRow[];
  /** Only a table has these. */
  columns?: SheetColumn[];
  title?: string;
  /** Dice that the file's own rules had. */
  dice?: number[];
  remarks: string[];
}
