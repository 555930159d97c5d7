import type { Columns, SheetRow } from '../../reading/spreadsheet';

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
export type RosterRow = SheetRow<RosterColumn>;
