import { listed } from '../../words';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { readTrait } from '../../games/skedaddle/state/traits';
import { type Allegiance, type Character, STATS } from '../../games/skedaddle/state/character';
import { findNamed, MAX_NAME_LENGTH } from '../../reading/names';
import { blankCharacter, characterOfType } from '../../games/skedaddle/posse/recruiting';
import { priceCents } from '../../games/skedaddle/posse/prices';
import { formatCents } from '../../reading/money';
import { type Roster, type RosterEntry } from '../../games/skedaddle/state/warband';
import {
  type Cell,
  quoted,
  readCents,
  readDie,
  readInches,
  readList,
  readName,
  refuseCell,
  saysNone,
} from '../../reading/cells';
import { readAllegiance } from '../../games/skedaddle/posse/typed-allegiance';
import { limits } from '../../reading/limits';
import { FileError } from '../../reading/parse-file';
import { readEach } from '../../reading/spreadsheet';
import { ROSTER_COLUMNS, type RosterColumn, type RosterRow } from './columns';

export interface RosterImport extends Roster {
  /** What was assumed, left out or kept without being understood. */
  remarks: string[];
}

/** A CSV or JSON file, taken apart into cells. */
export interface RosterRows {
  rows: RosterRow[];
  title?: string;
  /** Dice that the file's own rules had. */
  dice?: number[];
  remarks: string[];
}

const WARBAND_COLUMNS: readonly string[] = ['warband', 'warbandSide', 'budget'] satisfies RosterColumn[];
const MOST_MOVE_INCHES = 100;
const MOST_BASE_INCHES = 12;

function readTraits(cell: Cell, rules: RuleSet): string[] {
  return readList(cell).map((written) => {
    const held = readTrait(rules, written);
    if (!held) return written;
    return findNamed(rules.traits, written)?.name ?? `${held.trait.name} ${held.level}`;
  });
}

/** "2 derringers", "2x Derringer" and "Derringer x2" are each two. */
function readWeapons(cell: Cell, { weapons }: RuleSet): string[] {
  return readList(cell).flatMap((written) => {
    const named = findNamed(weapons, written);
    if (named) return [named.name];
    const match =
      /^(?<count>[1-9]) ?[x× ](?<name>.+)$/i.exec(written) ??
      /^(?<name>.+)[x×] ?(?<count>[1-9])\)?$/i.exec(written);
    const { name = '', count } = match?.groups ?? {};
    const weapon = findNamed(weapons, name) ?? findNamed(weapons, name.replace(/s$/i, ''));
    return weapon ? Array<string>(Number(count)).fill(weapon.name) : [written];
  });
}

function readBase(cell: Cell): number {
  return readInches(cell, MOST_BASE_INCHES) || refuseCell(cell, 'is too small for a base.');
}

function readCharacter(
  { place, cells }: RosterRow,
  rules: RuleSet,
  dice: number[],
  remarks: string[],
): Character {
  if (!cells.name) {
    const held = Object.values(cells)[0]?.text;
    throw new FileError(
      `${place}, Name: is empty${held ? `, beside ${quoted(held)}` : ''}. Every character needs a name.`,
    );
  }
  const name = readName(cells.name);
  const type = findNamed(rules.characterTypes, cells.type?.text ?? '');
  const usual = type ? characterOfType(rules, type) : blankCharacter(rules, 'neutral');
  const stats = { ...usual.stats };
  for (const stat of STATS) if (cells[stat]) stats[stat] = readDie(cells[stat], dice);

  if (cells.type && !type)
    remarks.push(`${name}: the rules have no type ${quoted(cells.type.text)}. It is kept as written.`);
  const guessed = type ? [] : STATS.filter((stat) => !cells[stat]).map((stat) => ROSTER_COLUMNS[stat][0]);
  if (guessed.length > 0)
    remarks.push(`${name} has no known type, and takes the lowest die for ${listed(guessed)}.`);
  return {
    name,
    type: type?.name ?? cells.type?.text ?? '',
    allegiance: cells.side ? readAllegiance(cells.side) : usual.allegiance,
    stats,
    moveInches: cells.move ? readInches(cells.move, MOST_MOVE_INCHES) : usual.moveInches,
    traits: cells.traits ? readTraits(cells.traits, rules) : usual.traits,
    weapons: cells.weapons ? readWeapons(cells.weapons, rules) : usual.weapons,
    baseInches: cells.base ? readBase(cells.base) : usual.baseInches,
    notes: cells.notes?.text ?? '',
    portrait: cells.portrait?.text ?? null,
  };
}

function optionalCents(cell: Cell | undefined): number | null {
  return cell && !saysNone(cell.text) ? readCents(cell) : null;
}

function readEntry(row: RosterRow, rules: RuleSet, dice: number[], remarks: string[]): RosterEntry {
  const character = readCharacter(row, rules, dice, remarks);
  const writtenCents = optionalCents(row.cells.cost);
  const followsRules = writtenCents !== null && writtenCents === optionalCents(row.cells.rulesPrice);
  const centsHere = priceCents(rules, character);
  if (followsRules && writtenCents !== centsHere) {
    remarks.push(
      `${character.name} follows the rules' price, now ${formatCents(centsHere)}; the file had ${formatCents(writtenCents)}.`,
    );
  }
  return { ...character, costCents: followsRules ? null : writtenCents, extraColumns: row.extraColumns };
}

/** The one value that a column of the whole warband holds, on however many rows. */
function sharedValue<Value>(
  rows: RosterRow[],
  column: RosterColumn,
  read: (cell: Cell) => Value,
): Value | undefined {
  const [first, ...others] = rows.flatMap(({ cells }) => cells[column] ?? []);
  if (!first) return undefined;
  const value = read(first);
  const odd = others.find((cell) => read(cell) !== value);
  if (odd) refuseCell(odd, `differs from ${quoted(first.text)} above. A file holds one warband.`);
  return value;
}

function commonSide(members: readonly Character[]): Allegiance {
  const count = (side: Allegiance): number => members.filter(({ allegiance }) => allegiance === side).length;
  if (count('outlaw') > count('lawman')) return 'outlaw';
  return count('lawman') > 0 ? 'lawman' : 'neutral';
}

function isSum({ cells: { name, cost, side, type, ...others } }: RosterRow): boolean {
  if (!cost || side || (name && type)) return false;
  const labels = name ? [name] : [type, ...Object.values(others)].filter((cell) => cell !== undefined);
  return (
    labels.length === 0 || labels.some(({ text }) => /^(grand |sub)?(totals?|sum)( cost)?:?$/i.test(text))
  );
}

function describesCharacter({ cells, extraColumns }: RosterRow): boolean {
  return extraColumns.length > 0 || Object.keys(cells).some((column) => !WARBAND_COLUMNS.includes(column));
}

export function checkCharacterCount(fileName: string, count: number): void {
  if (count > limits.warbandMembers)
    throw new FileError(`${fileName} has ${count} characters, past the limit of ${limits.warbandMembers}.`);
}

export function rosterOfRows(fileName: string, file: RosterRows, rules: RuleSet): RosterImport {
  const remarks = [...file.remarks];
  const rows = file.rows.filter(describesCharacter);
  const last = rows.at(-1);
  if (last && rows.length > 1 && isSum(last))
    remarks.push(`${rows.pop()?.place} is a total, and is left out.`);
  checkCharacterCount(fileName, rows.length);
  const typeDice = rules.characterTypes.flatMap(({ stats }) => Object.values(stats));
  const dice = [...new Set([...rules.settings.dieLadder.value, ...typeDice, ...(file.dice ?? [])])];
  const members = readEach(rows, (row) => readEntry(row, rules, dice, remarks));
  const name = sharedValue(file.rows, 'warband', readName);
  if (members.length === 0 && !name) throw new FileError(`${fileName} lists no characters.`);
  const stem = /([^\\/]+?)(\.\w+)?$/.exec(fileName)?.[1] ?? 'Warband';
  return {
    name: name ?? (file.title ?? stem).slice(0, MAX_NAME_LENGTH),
    allegiance: sharedValue(file.rows, 'warbandSide', readAllegiance) ?? commonSide(members),
    budgetCents: sharedValue(file.rows, 'budget', optionalCents) ?? null,
    members,
    remarks,
  };
}
