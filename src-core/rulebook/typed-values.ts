import { COMMON_DICE } from '../engine/dice';
import {
  type Cell,
  readCents,
  readChoice,
  readDie,
  readInches,
  readList,
  readYesOrNo,
  refuseCell,
  saysNone,
} from '../reading/cells';
import { readAllegiance } from '../games/skedaddle/posse/typed-allegiance';
import { ALLEGIANCES } from '../games/skedaddle/state/character';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { readEffectsCell } from './effect-cells';
import type { Field } from './fields';

const LONGEST_INCHES = 1000;

function readNumber(cell: Cell): number {
  const [, digits] = /^([+-]?\d+(?:[.,]\d\d?)?)\s*%?$/.exec(cell.text.replace('−', '-')) ?? [];
  return digits ? Number(digits.replace(',', '.')) : refuseCell(cell, 'is not a number, such as 2.');
}

function readAnyDie(cell: Cell): number {
  const [, sides] = /^d?(\d+)$/i.exec(cell.text) ?? [];
  return sides ? Number(sides) : refuseCell(cell, 'is not a die, such as D8.');
}

/** Reads what an owner typed, in the editor or in a spreadsheet. Throws a FileError that names the place. */
export function readTyped(rules: RuleSet, field: Field, cell: Cell): unknown {
  if (field.blank && (saysNone(cell.text) || /^$|formula$/i.test(cell.text))) return null;
  switch (field.kind) {
    case 'text':
    case 'paragraph':
      return cell.text;
    case 'number':
    case 'modifier':
      return readNumber(cell);
    case 'inches':
      return readInches(cell, LONGEST_INCHES);
    case 'cents':
      return readCents(cell);
    case 'die': {
      if (!field.path.startsWith('stats.')) return readAnyDie(cell);
      return readDie(cell, [...new Set([...COMMON_DICE, ...rules.settings.dieLadder.value])]);
    }
    case 'dice':
      return cell.text.split(/[\s,;]+/).map((text) => readAnyDie({ ...cell, text }));
    case 'switch':
      return readYesOrNo(cell);
    case 'choice': {
      if (field.path === 'allegiance') return readAllegiance(cell);
      const spellings = Object.entries(field.options ?? {}).map(([value, name]) => [value, [name, value]]);
      return readChoice(cell, Object.fromEntries(spellings));
    }
    case 'effects':
      return readEffectsCell(cell, field.owner ?? 'figure');
    case 'choices': {
      const chosen = readList(cell).map((text) => readAllegiance({ ...cell, text }));
      return ALLEGIANCES.filter((allegiance) => chosen.includes(allegiance));
    }
    case 'traits':
    case 'weapons':
      return readList(cell);
  }
}
