import { type Content, html, type Html } from '../pages/html';
import { displayName } from '../pages/ornaments';

const TITLE_BOX = { widthPoints: 350, heightPoints: 44, largestPoints: 26 };

/** The heading that the pack's sheets share. */
export function masthead(picture: Html, title: string, under: Content, aside?: Content): Html {
  return html`<header class="masthead">
    ${picture}
    <div class="title">
      <div role="heading" aria-level="1">${displayName(title, TITLE_BOX)}</div>
      <p class="soft">${under}</p>
    </div>
    <div class="aside">${aside}</div>
  </header>`;
}

export const MASTHEAD_CSS = `
.masthead { display: flex; align-items: center; gap: 10pt; padding: 5pt 0; border-block: 3pt double var(--ink); }
.masthead > svg { flex: none; width: 48pt; height: 48pt; }
.masthead .title { flex: 1; min-width: 0; font-size: 10pt; }
.masthead .aside { text-align: center; white-space: nowrap; }
.masthead .aside .side-mark { width: 24pt; height: 24pt; }
.masthead .aside b { display: block; font: 22pt/1.1 var(--font-display); }
.leaf h2 { margin: 13pt 0 4pt; padding-bottom: 2pt; border-bottom: 0.75pt solid var(--ink); color: var(--ink-red); font-size: 12pt; break-after: avoid; }`;
