import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { sheetText } from '../../reading/spreadsheet';
import { csvRosterRows } from './csv';
import { jsonRosterRows } from './json';
import { type RosterImport, rosterOfRows } from './rows';

/** Reads a CSV or JSON file, or pasted text, whole or not at all. Throws a `FileError`, with a line for each fault. */
export function readRoster(fileName: string, source: Uint8Array | string, rules: RuleSet): RosterImport {
  const text = sheetText(fileName, source);
  const isJson = /\.json$/i.test(fileName) || /^\s*(\{\s*["}]|\[\s*[{["\]])/.test(text);
  return rosterOfRows(fileName, (isJson ? jsonRosterRows : csvRosterRows)(fileName, text), rules);
}
