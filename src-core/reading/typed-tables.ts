import { limits } from './limits';
import { unescapeMarkdown } from './markdown';

/** A row as some layout splits it. */
export interface SplitRow {
  /** From 0. Empty rows may be left out, but are counted. */
  index: number;
  cells: string[];
  /** A line beside the table, such as a heading or a remark, and no row of it. */
  isProse?: boolean;
  /** A quotation mark opens a cell, and there is no telling where the cell ends. */
  hasOpenQuote?: boolean;
}

export function linesOf(text: string, mostLines: number): string[] {
  return text.split(/\r\n?|\n/, mostLines);
}

/** Nothing, unless the text has the rule that Markdown draws under a table's headings. */
export function markdownRows(text: string, mostRows: number): SplitRow[] {
  const lines = linesOf(text, mostRows).map((line) => line.trim());
  const rule = lines.find((line) => /^[-:| ]+$/.test(line) && line.includes('|') && line.includes('-'));
  if (rule === undefined) return [];
  return lines.map((line, index) => {
    const cells = line.split(/(?<!(?<!\\)\\)\|/, limits.spreadsheetColumns + 3);
    if (cells.length === 1)
      return { index, cells: [unescapeMarkdown(line.replace(/^#+ /, ''))], isProse: true };
    const inner = cells.slice(line.startsWith('|') ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
    return { index, cells: inner.map(unescapeMarkdown) };
  });
}

interface Run {
  text: string;
  start: number;
}

/** Words with single spaces between them. */
function runsOf(line: string): Run[] {
  const runs: Run[] = [];
  for (const { 0: text, index: start } of line.matchAll(/\S(?:.*?)(?=\s\s|\t|\s?$)/g)) {
    if (runs.push({ text, start }) > limits.spreadsheetColumns) break;
  }
  return runs;
}

/** A value that fills its column leaves one space before the next. */
function splitAtColumns({ text, start }: Run, headings: Run[]): Run[] {
  const cuts = headings.map((heading) => heading.start - start).filter((at) => text[at - 1] === ' ');
  return [0, ...cuts].map((at, index) => ({ text: text.slice(at, cuts[index]).trim(), start: start + at }));
}

/** Where cells are missing, each goes under the heading that it overlaps most, or is nearest to. */
function underHeadings(runs: Run[], headings: Run[]): string[] {
  if (runs.length >= headings.length || runs.length === 1) return runs.map(({ text }) => text);
  const cells = headings.map(() => '');
  for (const { text, start } of runs.flatMap((run) => splitAtColumns(run, headings))) {
    const overlaps = headings.map((heading) =>
      heading.start === start
        ? Infinity
        : Math.min(start + text.length, heading.start + heading.text.length) - Math.max(start, heading.start),
    );
    const column = overlaps.indexOf(Math.max(...overlaps));
    cells[column] = `${cells[column]} ${text}`.trim();
  }
  return cells;
}

/** Columns lined up with spaces. */
export function alignedRows(
  text: string,
  mostRows: number,
  isHeader: (cells: string[]) => boolean,
): SplitRow[] {
  let headings: Run[] = [];
  return linesOf(text, mostRows).map((line, index) => {
    const runs = runsOf(line);
    if (isHeader(runs.map((run) => run.text))) headings = runs;
    return { index, cells: underHeadings(runs, headings) };
  });
}
