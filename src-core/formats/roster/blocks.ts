import { filledRows, type Grid, tooManyColumns } from '../../reading/grid';
import { limits } from '../../reading/limits';
import { nameKey } from '../../reading/names';
import { linesOf, type SplitRow } from '../../reading/typed-tables';
import { unescapeMarkdown } from '../../reading/markdown';
import { sumAside } from './asides';
import { fieldOf } from './meanings';

/** A line of a typed list, without its bullet or number. */
export interface ListLine {
  index: number;
  text: string;
  indent: number;
  isBulleted: boolean;
  /** An empty or ruled line comes before it. */
  followsGap: boolean;
}

const BULLET = /^(?:[-*•·▪◦+–>]|\d{1,3}[.)])\s+(?=\S)/;
const LABELLED = /^(\p{L}[\p{L}\d .()#]{0,29}):\s*(.*)$/u;
/** Where a line goes on to another label: "Name: Doc, Type: Shootist". */
const BEFORE_LABEL = /(?:[,;|\t] ?| [-–] | {2})(?=\p{L}[\p{L}\d ]{0,19}:)/u;

export function listLines(fileName: string, text: string): ListLine[] {
  const lines = linesOf(text.trimEnd(), limits.spreadsheetRowsWithEmpty + 1);
  const rows = filledRows(
    fileName,
    lines.map((line, index) => ({ index, cells: [line] })),
  );
  return rows.map(({ index, cells: [written = ''] }, at) => ({
    index,
    text: unescapeMarkdown(written.replace(BULLET, '')),
    indent: lines[index]?.search(/\S/) ?? 0,
    isBulleted: BULLET.test(written),
    followsGap: (rows[at - 1]?.index ?? -1) < index - 1,
  }));
}

function pairsOf({ text }: ListLine): [label: string, value: string][] {
  const pairs: [string, string][] = [];
  const [first = '', ...others] = text.split(new RegExp(`(${BEFORE_LABEL.source})`, 'u'));
  const [, label, value = ''] = LABELLED.exec(first) ?? [];
  if (label === undefined) return pairs;
  let pair: [string, string] = [label.trim(), value];
  pairs.push(pair);
  for (const part of others) {
    const [, next = '', rest = ''] = LABELLED.exec(part) ?? [];
    if (fieldOf(next) && fieldOf(pair[0]) !== 'notes') pairs.push((pair = [next.trim(), rest]));
    else pair[1] += part;
  }
  return pairs.map(([name, text], at) => [
    name,
    at < pairs.length - 1 ? text.replace(/[-–,;|\s]{1,3}$/, '') : text,
  ]);
}

const givesName = (line: ListLine): boolean =>
  pairsOf(line).some(([label, value]) => value && fieldOf(label) === 'name');

export function isInBlocks(lines: ListLine[]): boolean {
  const names = lines.filter(givesName).length;
  // One such line above a list names the warband.
  return (
    names > 1 || (names === 1 && lines.filter((line) => pairsOf(line).length > 0).length * 2 >= lines.length)
  );
}

function paragraphsOf(lines: ListLine[]): ListLine[][] {
  const paragraphs: ListLine[][] = [];
  for (const line of lines) {
    if (line.followsGap || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}

/** Characters as blocks of "Label: value" lines. Each label is a column, and each block a row. */
export function blockGrid(fileName: string, lines: ListLine[]): Grid {
  const labels: string[] = [];
  const columnOf = (label: string): number => {
    const sameness = (heading: string): string => fieldOf(heading) ?? nameKey(heading);
    const column = labels.findIndex((other) => sameness(other) === sameness(label));
    if (column < 0 && labels.push(label) > limits.spreadsheetColumns) throw tooManyColumns(fileName);
    return column < 0 ? labels.length - 1 : column;
  };
  const grid: Grid = { above: [], header: { index: 0, cells: labels }, body: [] };
  let block: { row: SplitRow; first: number; last: number; hasName: boolean } | undefined;
  const add = (value: string, joint: string): void => {
    if (block) block.row.cells[block.last] = [block.row.cells[block.last], value].filter(Boolean).join(joint);
  };
  for (const paragraph of paragraphsOf(lines)) {
    if (block?.hasName && paragraph.some(givesName)) block = undefined;
    for (const line of paragraph) {
      const { index, text, followsGap } = line;
      const pairs = pairsOf(line);
      const field = fieldOf(labels[block?.last ?? -1] ?? '');
      const isSection = pairs.length === 1 && !pairs[0]?.[1] && !fieldOf(pairs[0]?.[0] ?? '');
      const isSum = sumAside('', text, []) !== undefined;
      const goesOn = block && !followsGap && (!field || ['weapons', 'traits', 'notes'].includes(field));
      if (isSum || isSection || (pairs.length === 0 && !goesOn)) {
        (grid.body.length > 0 ? grid.body : grid.above).push({
          index,
          cells: [text.replace(/^#+ /, '')],
          isProse: true,
        });
        continue;
      }
      if (pairs.length === 0) add(text, field === 'weapons' || field === 'traits' ? '; ' : '\n');
      for (const [label, value] of pairs) {
        const [column, isName] = [columnOf(label), fieldOf(label) === 'name'];
        if (!block || (block.hasName && (isName || column === block.first))) {
          block = { row: { index, cells: [] }, first: column, last: column, hasName: false };
          grid.body.push(block.row);
        }
        Object.assign(block, { last: column, hasName: block.hasName || isName });
        add(value.trim(), '; ');
      }
    }
  }
  for (const row of grid.body) row.cells = Array.from(row.cells, (cell?: string) => cell ?? '');
  return grid;
}
