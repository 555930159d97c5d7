import { limits } from './limits';
import { nameKey } from './names';

/** The headings that each column may go by, its own first. Every sheet has a column of names. */
export type Columns<Key extends string> = Record<Key | 'name', readonly [string, ...string[]]>;

const columnsBySpelling = new WeakMap<object, Map<string, string>>();

/** The column that a heading names, whatever its letter case, spacing or unit: "Move (in)", "cost $". */
export function columnOf<Key extends string>(
  columns: Columns<Key>,
  heading: string,
): Key | 'name' | undefined {
  let known = columnsBySpelling.get(columns);
  if (!known) {
    const pairs = Object.entries<readonly string[]>(columns).flatMap(([key, spellings]) =>
      spellings.map((spelling) => [nameKey(spelling), key] as const),
    );
    // Reversed, so that the first column to claim a spelling keeps it.
    columnsBySpelling.set(columns, (known = new Map(pairs.reverse())));
  }
  return known.get(nameKey(heading.replace(/\((in|inches|usd)\)|\$/gi, ''))) as Key | undefined;
}

/** The known columns that a row names as a header: none, unless one is the column of names. */
export function headerKeys(cells: readonly string[], columns: Columns<string>): ReadonlySet<string> {
  const keys = cells.slice(0, limits.spreadsheetColumns).flatMap((cell) => columnOf(columns, cell) ?? []);
  return new Set(keys.includes('name') ? keys : []);
}

/** A name for every column, each different, so that no value hides another. */
export function distinctHeadings(header: readonly string[]): string[] {
  const headings: string[] = [];
  for (const [index, written] of header.entries()) {
    let heading = written || `Column ${index + 1}`;
    while (headings.includes(heading)) heading += ` ${index + 1}`;
    headings.push(heading);
  }
  return headings;
}
