import { listed } from '../words';
import { MAX_NAME_LENGTH, nameKey } from './names';
import { centsSchema } from './money';
import { limits } from './limits';
import { FileError } from './parse-file';

/** One value as a person wrote it. */
export interface Cell {
  text: string;
  /** Where it stands, for messages: "gang.csv, row 3, Marksmanship". */
  place: string;
}

const QUOTED_CHARACTERS = 60;
const MILLIMETRES_PER_INCH = 25.4;
const LONGEST_NUMBER = 40;

export function quoted(text: string): string {
  const line = text.slice(0, QUOTED_CHARACTERS).replace(/[\r\n]+/g, ' ');
  return `"${line}${text.length > QUOTED_CHARACTERS ? '…' : ''}"`;
}

/** `fault` follows the value: `"D7" is not a die of this game.` */
export function refuseCell({ place, text }: Cell, fault: string): never {
  throw new FileError(`${place}: ${quoted(text)} ${fault}`);
}

export function readName(cell: Cell): string {
  if (cell.text.length > MAX_NAME_LENGTH) refuseCell(cell, `is longer than ${MAX_NAME_LENGTH} characters.`);
  return cell.text;
}

/** D8, d8, 1d8 or 8. */
export function readDie(cell: Cell, dice: readonly number[]): number {
  const sides = Number(/^(?:1?\s*d\s*)?(\d+)(?:[.,]0{1,2})?$/i.exec(cell.text)?.[1]);
  if (dice.includes(sides)) return sides;
  return refuseCell(cell, `is not a die of this game. The dice are ${listed(dice.map((die) => `D${die}`))}.`);
}

const LENGTH = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(?:(mm)|["″”“]|''|in\.?|inch|inches)?$/i;

/** 6, 6", 6 in, 6,5 or 25 mm. No length of the game runs to thousands, so a comma is a decimal mark. */
export function readInches(cell: Cell, mostInches: number): number {
  const [, digits, millimetres] = LENGTH.exec(cell.text) ?? [];
  if (!digits) refuseCell(cell, 'is not a length. Write inches, such as 6 or 6.5, or millimetres, as 25 mm.');
  const amount = Number(digits.replace(',', '.'));
  const inches = millimetres ? Math.round((amount / MILLIMETRES_PER_INCH) * 100) / 100 : amount;
  if (inches > mostInches) {
    refuseCell(cell, `is more than ${mostInches} inches. For millimetres, write "mm" after the number.`);
  }
  return inches;
}

const CURRENCY = /^(?:US\$|USD|[$€£])|(?:USD|dollars?|[$€£])$/gi;
const AMOUNT = /^\+?(\d*|[1-9]\d{0,2}([.,'’])\d{3}(?:\2\d{3})*)(?:([.,])(\d*))?$/;

/** $52.50, 52,50, 1,234.50 or 1.234,50, in exact cents. */
export function readCents(cell: Cell): number {
  const amount = cell.text
    .replace(/\s(?=\d{3}(?!\d))/g, '')
    .replace(CURRENCY, '')
    .replace(/^\d(\.\d+)?e[+-]?\d+$/i, (scientific) => String(Number(scientific)))
    .trim();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(amount)) {
    const fix = `${amount.replace(/\D/, '')} for thousands, or two decimals for cents`;
    refuseCell(cell, `is ambiguous: its mark could part thousands or decimals. Write ${fix}.`);
  }
  const match = amount.length <= LONGEST_NUMBER && /\d/.test(amount) ? AMOUNT.exec(amount) : null;
  const [, whole = '', groupMark, decimalMark, decimals = ''] = match ?? [];
  if (!match || (groupMark && groupMark === decimalMark)) {
    refuseCell(cell, 'is not an amount of money. Write dollars from 0 up, such as 52.50.');
  }
  if (/[1-9]/.test(decimals.slice(2))) refuseCell(cell, 'is not in whole cents. Write two decimals at most.');
  const cents = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0').slice(0, 2));
  if (!centsSchema.safeParse(cents).success) refuseCell(cell, 'is more than $1,000,000.00.');
  return cents;
}

export function centsText(cents: number): string {
  return (cents / 100).toFixed(2);
}

/** One of a few words, in any letter case. The first spelling of each is the one that a refusal offers. */
export function readChoice<Choice extends string>(
  cell: Cell,
  spellings: Record<Choice, readonly string[]>,
): Choice {
  const choices = Object.keys(spellings) as Choice[];
  const key = nameKey(cell.text);
  const found = choices.find((choice) => spellings[choice].some((word) => nameKey(word) === key));
  return (
    found ?? refuseCell(cell, `is none of ${listed(choices.flatMap((one) => spellings[one][0] ?? []))}.`)
  );
}

export function readYesOrNo(cell: Cell): boolean {
  return (
    readChoice(cell, { yes: ['Yes', 'y', 'true', '1', 'x'], no: ['No', 'n', 'false', '0', '-'] }) === 'yes'
  );
}

/** Whether a cell says that there is nothing, which an empty one may not. */
export function saysNone(text: string): boolean {
  return /^(none|n\/a|[-–—])$/i.test(text);
}

const LIST_ITEM = /"((?:[^"]|"")*)" *(?=[;,\r\n]|$)|(?=[^\s;,])(?:\([^();]*\)|[^;,\r\n])+/g;

/** Items parted by semicolons, commas or line breaks. Quotes or brackets keep a comma within an item. */
export function readList(cell: Cell): string[] {
  const { text } = cell;
  if (saysNone(text)) return [];
  const items = [...text.matchAll(LIST_ITEM)];
  if (items.length > limits.rosterListItems)
    refuseCell(cell, `lists more than ${limits.rosterListItems} items.`);
  return items.map(([plain, inQuotes]) => inQuotes?.replaceAll('""', '"') ?? plain.trim());
}

/** The text that `readList` reads back as these items. */
export function listText(items: readonly string[]): string {
  const needsQuotes = (item: string): boolean => /[;,\r\n]|^["\s]|\s$|^$/.test(item) || saysNone(item);
  return items.map((item) => (needsQuotes(item) ? `"${item.replaceAll('"', '""')}"` : item)).join('; ');
}
