import { columnOf, type Columns } from '../../reading/headings';
import { type Meaning, ROSTER_COLUMNS, type RosterField } from './columns';

const own = ROSTER_COLUMNS;

/** Our own headings, and those that other people's rosters use. */
export const KNOWN_HEADINGS: Columns<RosterField> = {
  ...own,
  name: [...own.name, 'Character', 'Characters', 'Figure', 'Figure name', 'Model', 'Model name', 'Fighter'],
  type: [...own.type, 'Class', 'Archetype', 'Profile'],
  marksmanship: [...own.marksmanship, 'Shoot', 'Shooting'],
  traits: [...own.traits, 'Skills', 'Skill', 'Abilities', 'Special rules'],
  weapons: [...own.weapons, 'Main weapon', 'Primary weapon', 'Second weapon', 'Secondary weapon', 'Sidearm'],
  cost: [...own.cost, 'Points', 'Pts', 'Cost each', 'Unit cost', 'Unit price'],
  quantity: ['Quantity', 'Qty', 'Count'],
  costOfAll: ['Cost of all', 'Total', 'Total cost', 'Subtotal', 'Line total'],
};

export const MEANING_NAMES = {
  ...Object.fromEntries(Object.entries(KNOWN_HEADINGS).map(([field, [name]]) => [field, name])),
  extra: 'Keep for export',
  nothing: 'Leave out',
} as Record<Meaning, string>;

/** Any number of columns may have these meanings. */
export function mayRepeat(meaning: Meaning): boolean {
  return ['weapons', 'traits', 'notes', 'extra', 'nothing'].includes(meaning);
}

/** The field that a heading or a label names. "Weapon 1" and "Weapon 2" are both weapons. */
export function fieldOf(heading: string): RosterField | undefined {
  const numbered = columnOf(KNOWN_HEADINGS, heading.replace(/\d{1,2}\)?$/, ''));
  return numbered && mayRepeat(numbered) ? numbered : columnOf(KNOWN_HEADINGS, heading);
}

/** The player's choice comes first, then our own headings, then other people's. */
export function meaningsOf(headings: readonly string[], chosen: Record<number, Meaning> = {}): Meaning[] {
  const isFree = (field: Meaning | undefined, taken: (Meaning | undefined)[]): boolean =>
    field !== undefined && (mayRepeat(field) || !taken.includes(field));
  const meanings = headings.map((heading, column) => {
    const field = columnOf(own, heading);
    return chosen[column] ?? (isFree(field, Object.values(chosen)) ? field : undefined);
  });
  // In our own export, any other heading is one that was kept, and must come back as it went.
  const isExport = meanings.includes('rulesPrice') && meanings.includes('warbandSide');
  for (const [column, heading] of headings.entries()) {
    const field = isExport ? undefined : fieldOf(heading);
    if (isFree(field, meanings)) meanings[column] ??= field;
  }
  const isSpare = (meaning: Meaning, column: number): boolean =>
    meaning === 'costOfAll' &&
    !chosen[column] &&
    (meanings.includes('cost') || !meanings.includes('quantity'));
  return meanings.map((meaning, column) => (!meaning || isSpare(meaning, column) ? 'extra' : meaning));
}
