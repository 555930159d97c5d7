import { listed } from '../words';
import { markChanges } from '../rulebook/changes';
import { blankEntry, dropMissingGear, editEntry } from '../rulebook/editing';
import {
  CHARACTER_TYPE_FIELDS,
  type Field,
  fieldsOf,
  fieldValue,
  setValueAt,
  showValue,
  SPECIAL_CARD_FIELDS,
  TRAIT_FIELDS,
  WEAPON_FIELDS,
} from '../rulebook/fields';
import { effectsCell } from '../rulebook/effect-cells';
import type { Effect } from '../games/skedaddle/state/effect';
import { demand, whyNotPlayable, whyNotUsable } from '../rulebook/problems';
import { mentioned, mentionsIn } from '../rulebook/references';
import { entriesOf, type Entry, LIST_WORDS, type Rulebook, rulebookSchema } from '../rulebook/rulebook';
import { readTyped } from '../rulebook/typed-values';
import type { Weapon } from '../games/skedaddle/state/rule-set';
import { findNamed, nameKey } from '../reading/names';
import { readTrait } from '../games/skedaddle/state/traits';
import { STATS } from '../games/skedaddle/state/character';
import { type Cell, centsText, listText, quoted, readList, readName, refuseCell } from '../reading/cells';
import { limits } from '../reading/limits';
import { FileError } from '../reading/parse-file';
import { writeCsv } from '../reading/csv';
import type { Columns } from '../reading/headings';
import { readEach, readSheet, type Sheet, type SheetRow } from '../reading/spreadsheet';

export const CSV_LISTS = ['characterTypes', 'weapons', 'traits', 'specialCards'] as const;
export type CsvList = (typeof CSV_LISTS)[number];

const FIELDS: Record<CsvList, readonly Field[]> = {
  characterTypes: CHARACTER_TYPE_FIELDS,
  weapons: WEAPON_FIELDS,
  traits: TRAIT_FIELDS,
  specialCards: SPECIAL_CARD_FIELDS,
};

const OTHER_HEADINGS: Record<CsvList, Record<string, string[]>> = {
  characterTypes: {
    name: ['Character', 'Character type'],
    allegiance: ['Allegiance'],
    'stats.marksmanship': ['Shoot'],
    moveInches: ['Movement'],
    priceCents: ['Cost'],
    traits: ['Trait', 'Abilities'],
    weapons: ['Weapon', 'Gear'],
  },
  weapons: {
    name: ['Weapon'],
    kind: ['Type'],
    shots: ['Ammo'],
    shortRangeInches: ['Short'],
    longRangeInches: ['Long', 'Range'],
    firesInCloseCombat: ['Derringer'],
    priceCents: ['Cost'],
  },
  traits: { name: ['Trait'] },
  specialCards: { name: ['Card', 'Special card'], decks: ['Deck'] },
};

export function columnsOf(list: CsvList): Columns<string> {
  return Object.fromEntries(
    FIELDS[list].map(({ path, label }) => [path, [label, ...(OTHER_HEADINGS[list][path] ?? [])]]),
  );
}

function cellText(field: Field, value: unknown): string {
  if (value === null) return 'formula';
  if (field.kind === 'effects') return effectsCell(value as Effect[]);
  if (Array.isArray(value)) return listText(value.map((item) => showValue(field, item))) || 'none';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (field.kind === 'cents') return centsText(Number(value));
  return field.kind === 'inches' || field.kind === 'modifier' ? String(value) : showValue(field, value);
}

export function rulesCsv(book: Rulebook, list: CsvList): string {
  const rows = entriesOf(book, list).map((entry) => {
    const used = fieldsOf(book, list, entry);
    return FIELDS[list].map((field) =>
      used.includes(field) ? cellText(field, fieldValue(entry, field)) : '',
    );
  });
  return writeCsv([FIELDS[list].map(({ label }) => label), ...rows]);
}

export interface RulesCsvOptions {
  /** What to take the sheet for, if its columns do not say. */
  expected?: CsvList;
  /** Removes the entries that the sheet does not list. */
  replace?: boolean;
}

export interface RulesSheet {
  list: CsvList;
  /** The name on each row. */
  names: string[];
  /** The rules with the sheet applied. */
  book: Rulebook;
  notes: string[];
}

function tellingColumns({ rows }: Sheet<string>): number {
  const paths = rows.flatMap(({ cells }) => Object.keys(cells));
  return new Set(paths.filter((path) => path !== 'name' && path !== 'priceCents')).size;
}

/** The columns say which list a sheet holds. */
function identify(
  fileName: string,
  source: Uint8Array | string,
  expected?: CsvList,
): { list: CsvList; sheet: Sheet<string> } {
  const faults: FileError[] = [];
  const readings = CSV_LISTS.flatMap((list) => {
    try {
      const sheet = readSheet(fileName, source, columnsOf(list));
      return [{ list, sheet, fit: tellingColumns(sheet) + (list === expected ? 0.5 : 0) }];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (list === expected) faults.unshift(error);
      else faults.push(error);
      return [];
    }
  });
  const [best] = readings.sort((first, second) => second.fit - first.fit);
  if (best?.sheet.rows.length === 0) throw new FileError(`${fileName} has no rows under its headings.`);
  if (best && best.fit > 0) return best;
  throw (
    faults[0] ??
    new FileError(
      `${fileName} has no column that tells character types (such as Marksmanship) from weapons (such as Dice). Export a list as CSV for a template.`,
    )
  );
}

/** Gear is stored as the rules spell it. An unknown trait is added as text, since a weapon cannot be guessed and a trait need not be. */
function readGear(book: Rulebook, list: 'weapons' | 'traits', cell: Cell, notes: string[]): string[] {
  return readList(cell).map((written) => {
    const whole = findNamed<Entry>(book[list], written);
    if (whole) return whole.name;
    if (list === 'weapons') {
      refuseCell(
        { ...cell, text: written },
        'is not a weapon in these rules. Add or import the weapons first.',
      );
    }
    const held = readTrait(book, written);
    if (held) return `${held.trait.name} ${held.level}`;
    if (book.traits.length >= limits.ruleListEntries)
      refuseCell({ ...cell, text: written }, `would be past the limit of ${limits.ruleListEntries} traits.`);
    const name = readName({ ...cell, text: written.replace(/ \d\d?$/, '') });
    entriesOf(book, 'traits').push(blankEntry(book, 'traits', name, freeId(book.traits, name)));
    notes.push(
      `${cell.place}: ${quoted(name)} is added as a text-only trait. Give it an effect under Traits.`,
    );
    return written;
  });
}

function freeId(entries: readonly Entry[], name: string): string {
  let id = `own-${nameKey(name)}`;
  while (entries.some((entry) => entry.id === id)) id += '-';
  return id;
}

/** A new entry's other fields have harmless defaults; these have none. */
function requiredPaths(list: CsvList, entry: Entry): string[] {
  if (list === 'characterTypes') return STATS.map((stat) => `stats.${stat}`);
  if (list !== 'weapons') return [];
  return { firearm: ['dice', 'longRangeInches'], thrown: ['longRangeInches'], melee: [] }[
    (entry as Weapon).kind
  ];
}

function applyRow(book: Rulebook, list: CsvList, { place, cells }: SheetRow<string>, notes: string[]): Entry {
  if (!cells.name) throw new FileError(`${place} has no Name.`);
  const entries = entriesOf(book, list);
  const name = readName(cells.name);
  const known = findNamed(entries, name);
  const entry = known ?? blankEntry(book, list, name, freeId(entries, name));
  for (const field of FIELDS[list]) {
    const { path, kind } = field;
    const cell = cells[path];
    if (!cell || path === 'name') continue;
    if (!fieldsOf(book, list, entry).includes(field)) {
      if (!/^(0|no|none|n\/a|[-–—])$/i.test(cell.text))
        notes.push(
          `${cell.place}: this kind of ${LIST_WORDS[list].one} has no use for ${quoted(cell.text)}.`,
        );
      continue;
    }
    const value =
      kind === 'weapons' || kind === 'traits'
        ? readGear(book, kind, cell, notes)
        : readTyped(book, field, kind === 'effects' ? { ...cell, place: `${cell.place} of ${name}` } : cell);
    // Effects that the sheet gives back as they were keep their shorthand, and its words.
    if (kind === 'effects' && cell.text === cellText(field, fieldValue(entry, field))) continue;
    // Where both ranges are given, one that contradicts the other is a fault, and must not be made to fit.
    if (path === 'longRangeInches' && cells.shortRangeInches) setValueAt(entry, path, value);
    else editEntry(book, list, entry, path, value);
    const issue = rulebookSchema.shape[list].element
      .safeParse(entry)
      .error?.issues.find((one) => one.path.join('.') === path);
    if (issue) refuseCell(cell, `${demand(issue, field)}.`);
  }
  const lacking = FIELDS[list].filter(
    ({ path }) => !known && !cells[path] && requiredPaths(list, entry).includes(path),
  );
  if (lacking.length > 0) {
    throw new FileError(
      `${place}: ${quoted(name)} is new, so it needs ${listed(lacking.map(({ label }) => label))}.`,
    );
  }
  const flaw = list === 'weapons' && whyNotUsable(entry as Weapon);
  if (flaw) throw new FileError(`${place}: ${flaw}`);
  if (!known && list === 'weapons' && !cells.priceCents)
    notes.push(`${place}: ${quoted(name)} has no Price, so it costs nothing.`);
  if (!known) entries.push(entry);
  return entry;
}

function removeUnlisted(
  book: Rulebook,
  list: CsvList,
  listedEntries: ReadonlySet<Entry>,
  notes: string[],
): void {
  const kept = new Set(listedEntries);
  const namesOfTypes = new Set(book.characterTypes.map(({ name }) => name));
  for (const mention of mentionsIn(book)) {
    // A character type just loses its gear, but a card, an advance or an effect cannot do without.
    const isGear = list !== 'characterTypes' && namesOfTypes.has(mention.by);
    const needed = mention.list === list && !isGear && mentioned(book, mention);
    if (!needed || kept.has(needed)) continue;
    kept.add(needed);
    notes.push(
      `${needed.name} stays, because ${list === 'characterTypes' ? 'the card ' : ''}${mention.by} needs it.`,
    );
  }
  Object.assign(book, { [list]: entriesOf(book, list).filter((entry) => kept.has(entry)) });
  dropMissingGear(book);
}

/** A row changes the entry of its name, or adds one. An empty cell changes nothing. The given rules are left as they are. */
export function readRulesCsv(
  fileName: string,
  source: Uint8Array | string,
  rules: Rulebook,
  { expected, replace = false }: RulesCsvOptions = {},
): RulesSheet {
  const { list, sheet } = identify(fileName, source, expected);
  const book = rulebookSchema.parse(rules);
  const notes = sheet.unknownHeadings.map(
    (heading) => `The column ${quoted(heading)} is no part of a ${LIST_WORDS[list].one}, so it is left out.`,
  );
  const seen = new Set<Entry>();
  const last = sheet.rows.at(-1);
  const endsInTotal = last && /^(grand )?totals?:?$/i.test(last.cells.name?.text ?? '');
  if (endsInTotal) notes.push(`${last.place} is taken for a total, so it is left out.`);
  const names = readEach(endsInTotal ? sheet.rows.slice(0, -1) : sheet.rows, (row) => {
    const entry = applyRow(book, list, row, notes);
    if (seen.has(entry))
      throw new FileError(
        `${row.place}: ${quoted(entry.name)} is on an earlier row too. Rename or remove one.`,
      );
    seen.add(entry);
    return entry.name;
  });
  if (replace) removeUnlisted(book, list, seen, notes);
  const problem = whyNotPlayable(book);
  if (problem) throw new FileError(`${fileName}: ${problem}`);
  markChanges(book);
  return { list, names, book, notes };
}
