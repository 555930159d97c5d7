import { readAllegiance } from '../../games/skedaddle/posse/typed-allegiance';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { readTrait } from '../../games/skedaddle/state/traits';
import { findNamed } from '../../reading/names';
import { attempt } from '../../reading/spreadsheet';
import type { RosterField } from './columns';
import { knownWeapons } from './entries';
import { fieldOf } from './meanings';

/** A part of a typed line, and what it is by its label, its form or the rules' names. */
export interface Piece {
  text: string;
  /** A bare die or number could be several things. */
  kind?: RosterField | 'die' | 'number';
  /** What parts it from the piece before. */
  joint: string;
}

const JOINT =
  /(\s[-=•·]\s|[–—:;|\t()[\]{}]|(?<!\d),|,(?!\d)|\s\s|\s(?=[$€£]\s?\d|[\d.,]+\s?(?:pts|points)\b)|(?<=\bd\d\d?)[\s/])/i;
const MONEY = /^(?:[$€£]\s?\d.*|\d[\d.,]*\s?(?:[$€£]|pts?\.?|points?|dollars?))$/i;

function kindOf(text: string, rules: RuleSet): Piece['kind'] {
  if (findNamed(rules.characterTypes, text)) return 'type';
  if (knownWeapons(rules, text)) return 'weapons';
  if (readTrait(rules, text)) return 'traits';
  if (!attempt(() => readAllegiance({ text, place: '' })).fault) return 'side';
  if (MONEY.test(text)) return 'cost';
  if (/^(?:[x×]\s?\d+|\d+\s?[x×])$/i.test(text)) return 'quantity';
  if (/^\d[\d.,]*\s?(?:["″”]|in|inches)$/i.test(text)) return 'move';
  if (/^1?d\d+$/i.test(text)) return 'die';
  return /^\d[\d.,]*$/.test(text) ? 'number' : undefined;
}

/** "Guts D10" names its own field, and "sixgun and knife" is two pieces. */
function piecesIn(text: string, joint: string, rules: RuleSet): Piece[] {
  const kind = kindOf(text, rules);
  if (kind) return [{ text, kind, joint }];
  const [, label = '', value = ''] = /^(\D+?) (d?\d.*)$/i.exec(text) ?? [];
  const field = fieldOf(label);
  if (field && field !== 'name') return [{ text: value, kind: field, joint }];
  const parts = text
    .replace(/^(?:and|with) /i, '')
    .split(/ (?:and|with|[&+/]) /i)
    .map((part) => part.replace(/^an? /i, ''))
    .map((part, at) => ({ text: part, kind: kindOf(part, rules), joint: at === 0 ? joint : ',' }));
  return parts.every((part) => part.kind) ? parts : [{ text, joint }];
}

export function piecesOf(line: string, rules: RuleSet): Piece[] {
  const parts = line.split(JOINT);
  const pieces: Piece[] = [];
  let label: RosterField | undefined;
  let joint = '';
  for (let at = 0; at < parts.length; at += 2) {
    const text = parts[at]?.trim() ?? '';
    const last = pieces.at(-1);
    const field = parts[at + 1] === ':' ? fieldOf(text) : undefined;
    joint += parts[at - 1] ?? '';
    if (field === 'notes')
      return [
        ...pieces,
        {
          text: parts
            .slice(at + 2)
            .join('')
            .trim(),
          kind: field,
          joint,
        },
      ];
    if (field) label = field;
    if (field || text === '') continue;
    if (joint === '(' && /^x?\d$/i.test(text) && (last?.kind === 'traits' || last?.kind === 'weapons')) {
      last.text += last.kind === 'traits' ? ` ${text}` : ` x${text.slice(-1)}`;
    } else if (label) {
      const found = piecesIn(text, joint, rules);
      const isList = label === 'weapons' || label === 'traits';
      pieces.push(...(isList && found[0]?.kind ? found : [{ text, kind: label, joint }]));
      if (!isList) label = undefined;
    } else pieces.push(...piecesIn(text, joint, rules));
    joint = '';
  }
  return pieces;
}
