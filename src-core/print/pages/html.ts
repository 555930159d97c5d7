import { fontFacesFor } from './fonts';
import { MARGIN_POINTS, type Paper, PAPERS } from './paper';

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** Escapes every value but `Html`, for text and double-quoted attributes. Lists are joined; false and null vanish. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(''));
}

export interface PrintablePage {
  title: string;
  paper: Paper;
  /** Ours, never the user's text: it is not escaped. */
  css: string;
  body: Content;
}

function baseCss(paper: Paper): string {
  const { name, widthPoints, heightPoints } = PAPERS[paper];
  return `
@page { size: ${name}; margin: ${MARGIN_POINTS}pt; }
:root {
  --ink: #2a1d12; --ink-soft: #66523c; --ink-red: #a93526; --line: #b9aa92;
  --font-display: 'Alfa Slab One', Georgia, serif;
  --font-text: 'Source Sans 3', sans-serif;
  --paper-width: ${widthPoints}pt; --paper-height: ${heightPoints}pt; --margin: ${MARGIN_POINTS}pt;
  color: var(--ink); font: 10pt/1.3 var(--font-text); print-color-adjust: exact;
  /* With ligatures, a search of the PDF would miss "rifle". */
  font-variant-ligatures: none;
  /* Letters snapped to screen pixels space unevenly on paper. */
  text-rendering: geometricPrecision;
}
* { box-sizing: border-box; }
body { margin: 0; overflow-wrap: anywhere; }
@media screen {
  html { background: #d9d0bf; }
  body { max-width: var(--paper-width); min-height: var(--paper-height); margin: 12pt auto; padding: var(--margin); background: #fff; }
}`;
}

/** A whole document that needs no other file. The fonts are heavy, so the renderer loads this module with `import()`. */
export function printablePage({ title, paper, css, body }: PrintablePage): string {
  const content = markupOf(body);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">
<title>${markupOf(title)}</title>
<style>${baseCss(paper)}
${css}
/* Alfa Slab One, by its project's authors, and Source Sans 3, by Adobe: SIL Open Font License 1.1, openfontlicense.org */
${fontFacesFor(content)}
</style>
</head>
<body>${content}</body>
</html>
`;
}
