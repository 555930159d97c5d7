import { type Html, html, printablePage } from '../pages/html';
import type { Paper } from '../pages/paper';
import {
  type BattleReport,
  cellsOf,
  type Chapter,
  CREDIT,
  MAP_KEY,
  POSSE_COLUMNS,
  type ReportedPosse,
} from './report';

/** Each map's picture as a data URL, by its file name. */
export type MapUrls = ReadonlyMap<string, string>;

const CSS = `
body { font-size: 11.5pt; line-height: 1.45; }
h1, h2, h3 { margin: 0; font-family: var(--font-display); font-weight: 400; line-height: 1.15; break-after: avoid; }
header { padding: 10pt 0 14pt; border-block: 4pt double var(--ink); text-align: center; }
header p { margin: 4pt 0; }
h1 { font-size: 30pt; }
h2 { margin: 22pt 0 8pt; padding-bottom: 3pt; border-bottom: 1pt solid var(--line); color: var(--ink-red); font-size: 17pt; }
h3 { margin: 12pt 0 4pt; padding-left: 6pt; border-left: 6pt solid var(--side); font-size: 13pt; }
p { margin: 7pt 0; }
.kicker, th { color: var(--ink-soft); font-size: 8.5pt; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
.result { color: var(--ink-red); font-size: 14pt; font-weight: 700; }
.blue { --side: #2f62a8; } .red { --side: #b5402f; } .green { --side: #3a7338; } .purple { --side: #74489c; }
.orange { --side: #9c5a00; } .teal { --side: #11727a; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 10pt; line-height: 1.25; }
th, td { padding: 2.5pt 6pt 2.5pt 0; border-bottom: 0.5pt solid var(--line); text-align: left; vertical-align: top; }
th:nth-child(2) { width: 15%; } th:nth-child(3) { width: 26%; }
td:first-child { font-weight: 700; }
img { display: block; max-width: 100%; margin: 8pt auto; border-radius: 4pt; }
.aside, footer { color: var(--ink-soft); font-size: 9.5pt; }
footer { margin-top: 22pt; text-align: center; }
@media screen and (max-width: 600px) { body { margin: 0; padding: 12pt; } }`;

function posseSection({ name, colour, figures }: ReportedPosse): Html {
  const headings = Object.values(POSSE_COLUMNS).map((column) => html`<th scope="col">${column}</th>`);
  const rows = figures.map(
    (figure) =>
      html`<tr>
        ${cellsOf(figure).map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<h3 class="${colour}">${name}</h3>
    <table>
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
}

function chapterSection({ title, paragraphs, tally, map }: Chapter, mapUrls: MapUrls): Html {
  const url = map && mapUrls.get(map.fileName);
  return html`<section>
    <h2>${title}</h2>
    ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
    ${url && html`<img src="${url}" alt="${map.description}" />`}
    ${tally ? html`<p class="aside">${tally}</p>` : url && html`<p class="aside">${MAP_KEY}</p>`}
  </section>`;
}

export function reportPage(report: BattleReport, mapUrls: MapUrls, paper: Paper): string {
  const body = html`<header>
      <p class="kicker">Battle report</p>
      <h1>${report.title}</h1>
      <p class="result">${report.result}</p>
    </header>
    <h2>The posses</h2>
    ${report.posses.map(posseSection)} ${report.chapters.map((chapter) => chapterSection(chapter, mapUrls))}
    <h2>When the smoke cleared</h2>
    <p>${report.ending}</p>
    <footer>${CREDIT}</footer>`;
  return printablePage({ title: report.title, paper, css: CSS, body });
}
