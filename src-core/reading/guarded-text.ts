/** A spreadsheet would run this as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;
/** Reading trims a cell, so spaces that belong to the text are fenced in with apostrophes. */
const OUTER_SPACE = /^'*\s|\s'*$/;

export function guarded(text: string): string {
  const fenced = OUTER_SPACE.test(text) ? `'${text}'` : text;
  return FORMULA.test(fenced) ? `'${fenced}` : fenced;
}

export function unguarded(written: string): string {
  const text = written.trim();
  const fenced = text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
  const inner = /^'(.*)'$/s.exec(fenced)?.[1] ?? '';
  return OUTER_SPACE.test(inner) ? inner : fenced;
}
