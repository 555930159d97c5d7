import { z } from 'zod';
import { formatInches, formatLimit, formatTaped } from './inches';
import type { Units } from './units';

const lengthSchema = z.object({
  inches: z.number(),
  isLimit: z.boolean().optional(),
  isTaped: z.boolean().optional(),
});

type Length = z.infer<typeof lengthSchema>;

/** Words whose lengths are still numbers, to be shown in any units. Text is never converted, whatever it holds. */
export const phraseSchema = z.union([z.string(), z.array(z.union([z.string(), lengthSchema]))]);

export type Phrase = z.infer<typeof phraseSchema>;

/** A measurement: 6.0″. */
export function asDistance(inches: number): Phrase {
  return [{ inches }];
}

/** A limit from the rules, or a size: 6″. */
export function asLimit(inches: number): Phrase {
  return [{ inches, isLimit: true }];
}

/** A length for somebody to lay out with a tape: 5½″. */
export function asTaped(inches: number): Phrase {
  return [{ inches, isTaped: true }];
}

/** With no length in it, the result is a plain string. */
export function joinPhrases(phrases: readonly Phrase[]): Phrase {
  const parts: (string | Length)[] = [];
  let text = '';
  for (const part of phrases.flat()) {
    if (typeof part === 'string') text += part;
    else {
      parts.push(text, part);
      text = '';
    }
  }
  return parts.length === 0 ? text : [...parts, text].filter((part) => part !== '');
}

/** phrase`${name} moves ${asDistance(inches)}.` */
export function phrase(texts: TemplateStringsArray, ...inserts: Phrase[]): Phrase {
  return joinPhrases(texts.flatMap((text, index) => [text, inserts[index] ?? '']));
}

function lengthText({ inches, isLimit, isTaped }: Length, units: Units): string {
  if (isTaped) return formatTaped(inches, units);
  return (isLimit ? formatLimit : formatInches)(inches, units);
}

export function phraseText(words: Phrase, units: Units = 'inches'): string {
  if (typeof words === 'string') return words;
  return words.map((part) => (typeof part === 'string' ? part : lengthText(part, units))).join('');
}

/** "Ann, Bo and Cy". */
export function listedPhrases(phrases: readonly Phrase[]): Phrase {
  const before = (index: number): string => (index === 0 ? '' : index < phrases.length - 1 ? ', ' : ' and ');
  return joinPhrases(phrases.flatMap((words, index) => [before(index), words]));
}
