import { listed } from '../../words';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { readTrait } from '../../games/skedaddle/state/traits';
import { type Character, STATS } from '../../games/skedaddle/state/character';
import { distinctName, findNamed } from '../../reading/names';
import { blankCharacter, characterOfType } from '../../games/skedaddle/posse/recruiting';
import { priceCents } from '../../games/skedaddle/posse/prices';
import { formatCents } from '../../reading/money';
import type { RosterEntry } from '../../games/skedaddle/state/warband';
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
import { ROSTER_COLUMNS, type RosterRow } from './columns';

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
export function knownWeapons({ weapons }: RuleSet, written: string): string[] | undefined {
  const named = findNamed(weapons, written);
  if (named) return [named.name];
  const match =
    /^(?<count>[1-9]) ?[x× ](?<name>.+)$/i.exec(written) ??
    /^(?<name>.+)[x×] ?(?<count>[1-9])\)?$/i.exec(written);
  if (!match) return undefined;
  const { name = '', count } = match.groups ?? {};
  const weapon = findNamed(weapons, name) ?? findNamed(weapons, name.replace(/s$/i, ''));
  return weapon && Array<string>(Number(count)).fill(weapon.name);
}

function readWeapons(cell: Cell, rules: RuleSet): string[] {
  return readList(cell).flatMap((written) => knownWeapons(rules, written) ?? written);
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

export function optionalCents(cell: Cell | undefined): number | null {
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

export function checkCharacterCount(fileName: string, count: number): void {
  if (count > limits.warbandMembers)
    throw new FileError(`${fileName} has ${count} characters, past the limit of ${limits.warbandMembers}.`);
}

export function readQuantity({ cells: { quantity } }: RosterRow): number {
  if (!quantity) return 1;
  const digits = /^[x×]? ?(\d{1,6})(?:[.,]0{1,2})? ?[x×]?$/i.exec(quantity.text)?.[1];
  return digits ? Number(digits) : refuseCell(quantity, 'is not a whole number of characters.');
}

/** As many characters as the row's quantity, numbered so that they can be told apart. */
export function readEntries(
  row: RosterRow,
  rules: RuleSet,
  dice: number[],
  remarks: string[],
): RosterEntry[] {
  if (row.fault) throw new FileError(row.fault);
  const { name, type, quantity, cost, costOfAll } = row.cells;
  const count = readQuantity(row);
  const cells = { ...row.cells, name: name ?? (quantity && type) };
  const entry = readEntry({ ...row, cells }, rules, dice, remarks);
  const allCents = cost ? null : optionalCents(costOfAll);
  remarks.push(...(row.remarks ?? []));
  if (count === 0) remarks.push(`${row.place} has a quantity of 0, and is left out.`);
  if (count > 1 && entry.costCents)
    remarks.push(
      `${row.place}: ${formatCents(entry.costCents)} is taken as the cost of each of the ${count}.`,
    );
  const entries: RosterEntry[] = [];
  for (let index = 0; index < count; index++) {
    // The shares add up to the whole, to the cent.
    const costCents = allCents === null ? entry.costCents : Math.floor((allCents + index) / count);
    entries.push({ ...structuredClone(entry), name: distinctName(entries, entry.name), costCents });
  }
  return entries;
}
