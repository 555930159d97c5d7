import { decodeText } from '../../../src-core/reading/decode-text';
import { FileError } from '../../../src-core/reading/parse-file';
import { readRulePack } from '../../../src-core/formats/rule-pack';
import { type CsvList, readRulesCsv } from '../../../src-core/formats/rules-csv';
import { keepingOwn } from '../../../src-core/rulebook/editing';
import { whyNotPlayable } from '../../../src-core/rulebook/problems';
import { defaultRulebook, LIST_WORDS, type Rulebook } from '../../../src-core/rulebook/rulebook';

export type RulesSource =
  { kind: 'defaults' } | { kind: 'file'; name: string; bytes: Uint8Array; expected?: CsvList };

/** Rules on offer, before they are put in force. */
export interface Proposal {
  book: Rulebook;
  /** Where they come from, for Undo. */
  source: string;
  notes: string[];
  /** What the dialog's one option does for this source. */
  option: string;
  /** The one list that a spreadsheet changes. */
  list?: CsvList;
}

function wholeSet(current: Rulebook, book: Rulebook, keepOwn: boolean): Pick<Proposal, 'book' | 'option'> {
  const merged = keepOwn ? keepingOwn(current, book) : book;
  const problem = whyNotPlayable(merged);
  if (problem) throw new FileError(`Your own entries cannot be kept. ${problem}`);
  return { book: merged, option: 'Keep the entries that I added' };
}

/** Throws a FileError where the source cannot be used. */
export function propose(current: Rulebook, from: RulesSource, optionOn: boolean): Proposal {
  if (from.kind === 'defaults') {
    return { ...wholeSet(current, defaultRulebook(), optionOn), source: 'the defaults', notes: [] };
  }
  if (/\.json$/i.test(from.name)) {
    const { book, name, notes } = readRulePack(from.name, decodeText(from.bytes));
    return { ...wholeSet(current, book, optionOn), source: `the pack “${name}”`, notes };
  }
  const { book, list, notes } = readRulesCsv(from.name, from.bytes, current, {
    expected: from.expected,
    replace: optionOn,
  });
  const option = `Remove the ${LIST_WORDS[list].title.toLowerCase()} that the file does not list`;
  return { book, list, notes, option, source: from.name };
}
