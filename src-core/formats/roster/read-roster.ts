import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { quoted } from '../../reading/cells';
import { codePageName } from '../../reading/code-pages';
import { likeliestEncoding } from '../../reading/decode-text';
import { gridOf, headerOf, headlessLayout, likeliestHeader, textGrid } from '../../reading/grid';
import { checkSize, limits } from '../../reading/limits';
import { findNamed } from '../../reading/names';
import { FileError } from '../../reading/parse-file';
import { attempt, checkHoldsText, sheetText } from '../../reading/spreadsheet';
import type { Worksheet } from '../../reading/workbook';
import { listed } from '../../words';
import { blockGrid, isInBlocks, type ListLine, listLines } from './blocks';
import type { Meaning, RosterRows, SheetColumn } from './columns';
import { draftOfRows, type RosterImport, type RowChoices, type RowsDraft } from './draft';
import { jsonRosterRows } from './json';
import { piecesOf } from './list-pieces';
import { listRosterRows } from './list-rows';
import { KNOWN_HEADINGS } from './meanings';
import { sheetRosterRows } from './sheet-rows';

/** A file's bytes, pasted text, or the sheets of a workbook. */
export type RosterSource = Uint8Array | string | Worksheet[];

/** What the player has said, where the importer would otherwise guess. */
export interface RosterChoices extends RowChoices {
  encoding?: string;
  sheet?: string;
  /** By the columns' indexes. */
  meanings?: Record<number, Meaning>;
}

export interface RosterDraft extends RowsDraft {
  columns: SheetColumn[];
  /** The code page that a file was read in, if it is not Unicode. */
  encoding?: string;
  /** The sheet of a workbook that was read. */
  sheet?: string;
}

/** Opens a workbook, whose library is loaded only then. Any other file is read from its bytes. */
export async function rosterSource(fileName: string, bytes: Uint8Array): Promise<RosterSource> {
  checkSize(fileName, bytes.length, limits.spreadsheetBytes);
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  return isZip ? (await import('../../reading/workbook')).readWorkbook(fileName, bytes) : bytes;
}

/** Rows of cells under headings that mean nothing to us, as in another language. */
function hasStrangeHeader([first, second]: ListLine[], rules: RuleSet): boolean {
  const cellCount = (line?: ListLine): number =>
    line?.text.split(/[\t;,|]/, limits.spreadsheetColumns).length ?? 0;
  if (!first || cellCount(first) < 2 || cellCount(second) < 2) return false;
  const isKnown = (line?: ListLine): boolean =>
    piecesOf(line?.text.slice(0, 1000) ?? '', rules).some(({ kind }) => kind);
  return !isKnown(first) && (first.text.includes('\t') || isKnown(second));
}

function textRows(fileName: string, text: string, rules: RuleSet, { meanings }: RosterChoices): RosterRows {
  if (/\.json$/i.test(fileName) || /^\s*(\{\s*["}]|\[\s*[{["\]])/.test(text))
    return jsonRosterRows(fileName, text);
  const layout = likeliestHeader(text, KNOWN_HEADINGS);
  if (layout.keys.size === 0)
    checkHoldsText(
      fileName,
      text,
      'Save it as .xlsx with no password or as CSV, or copy and paste the rows.',
    );
  const mayBeList = layout.keys.size < 2 && /\.(txt|md)$|^[^.]*$/i.test(fileName);
  const lines = mayBeList ? listLines(fileName, text) : [];
  if (isInBlocks(lines)) return sheetRosterRows(fileName, blockGrid(fileName, lines), rules, meanings);
  // "Characters" alone on a line heads a list more often than a column.
  const headsList = (line: ListLine): boolean =>
    line.index === layout.index && /^\W*characters\W*$/i.test(line.text);
  if (mayBeList && (layout.keys.size === 0 || lines.some(headsList)) && !hasStrangeHeader(lines, rules))
    return listRosterRows(fileName, lines, rules);
  const grid = textGrid(fileName, text, layout.keys.size > 0 ? layout : headlessLayout(text));
  return sheetRosterRows(fileName, grid, rules, meanings);
}

/** Unless told, the sheet whose header names the most columns. */
function chooseSheet(fileName: string, sheets: Worksheet[], wanted?: string): Worksheet {
  const fit = ({ rows }: Worksheet): number => headerOf(rows, KNOWN_HEADINGS).keys.size;
  const sheet =
    wanted === undefined ? sheets.toSorted((a, b) => fit(b) - fit(a))[0] : findNamed(sheets, wanted);
  if (sheet) return sheet;
  if (wanted === undefined || sheets.length === 0) throw new FileError(`${fileName} is empty.`);
  const names = listed(sheets.map(({ name }) => quoted(name)));
  throw new FileError(`${fileName} has no sheet ${quoted(wanted)}. It holds ${names}.`);
}

/** Reads as much as can be read, for a preview in which the player puts the rest right. */
export function draftRoster(
  fileName: string,
  source: RosterSource,
  rules: RuleSet,
  choices: RosterChoices = {},
): RosterDraft {
  const found: Pick<RosterDraft, 'encoding' | 'sheet'> = {};
  const remarks: string[] = [];
  const { value: file, fault } = attempt(() => {
    if (Array.isArray(source)) {
      const { name, rows } = chooseSheet(fileName, source, choices.sheet);
      found.sheet = name;
      if (source.length > 1 && choices.sheet === undefined)
        remarks.push(
          `Of ${source.length} sheets, ${quoted(name)} is read. Choose another in the preview, or with --sheet.`,
        );
      const grid = gridOf(fileName, rows, headerOf(rows, KNOWN_HEADINGS).index);
      return sheetRosterRows(fileName, grid, rules, choices.meanings);
    }
    checkSize(fileName, source.length, limits.spreadsheetBytes);
    const encoding = typeof source === 'string' ? undefined : (choices.encoding ?? likeliestEncoding(source));
    const text = sheetText(fileName, source, encoding);
    const isAssumed = encoding && !choices.encoding && !/^utf/i.test(encoding) && /\P{ASCII}/u.test(text);
    found.encoding = isAssumed ? encoding.toLowerCase() : choices.encoding;
    if (isAssumed) {
      remarks.push(
        `${fileName} is not Unicode, and is read as ${codePageName(encoding.toLowerCase())}. If its letters look wrong, choose another code page in the preview, or with --encoding.`,
      );
    }
    return textRows(fileName, text, rules, choices);
  });
  if (!file) return { ...found, columns: [], rows: [], warbands: [], fault };
  const draft = draftOfRows(fileName, { ...file, remarks: [...remarks, ...file.remarks] }, rules, choices);
  return { ...found, ...draft, columns: file.columns ?? [] };
}

/** Reads a roster whole or not at all. Throws a `FileError`, with a line for each fault. */
export function readRoster(
  fileName: string,
  source: RosterSource,
  rules: RuleSet,
  choices?: RosterChoices,
): RosterImport {
  const { roster, fault } = draftRoster(fileName, source, rules, choices);
  if (!roster) throw new FileError(fault ?? '');
  return roster;
}
