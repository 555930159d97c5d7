import { type Content, html } from '../../../../../src-core/print/pages/html';
import type { Insert } from '../../../../../src-core/print/pack/pack';
import { MARGIN_POINTS, type Paper, PAPERS } from '../../../../../src-core/print/pages/paper';
import { toInches, type Units } from '../../../../../src-core/geometry/units';
import type { Battle } from '../../../../../src-core/games/skedaddle/state/battle-state';
import type { Table } from '../../../../../src-core/table/table';
import { CAPTION_CSS, captions } from './captions';
import { dimensionsOf } from './dimensions';
import { entriesOf } from './entries';
import { arrow, frame, FRAME_CSS, FRAME_POINTS, grid, gridStep } from './frame';
import { LIST_CSS, pieceList } from './piece-list';
import { SHAPE_CSS, shapes } from './shapes';
import { Sheet } from './sheet';
import { deploymentNotes, printedZones, ZONE_CSS, zoneShapes } from './zones';

interface SetUpOptions {
  paper: Paper;
  units: Units;
  showsZones: boolean;
  /** The table's picture as a data URL, to print it faintly under the pieces. */
  pictureUrl?: string | null;
}

/** The heading, the legend and the list's own heading. */
const WORDS_POINTS = 105;
const ROW_POINTS = 12;
/** The map shrinks to this share of its best size, and no further, to keep the list on its page. */
const LEAST_SHARE = 0.6;

function scaleFor({ widthInches, heightInches }: Table, paper: Paper, underPoints: number): number {
  const inset = 2 * (MARGIN_POINTS + FRAME_POINTS);
  const [width, height] = [
    PAPERS[paper].widthPoints - inset,
    PAPERS[paper].heightPoints - inset - WORDS_POINTS,
  ];
  const best = Math.min(width / widthInches, height / heightInches);
  const besideList = (height - underPoints) / heightInches;
  return besideList >= best * LEAST_SHARE ? Math.min(best, besideList) : best;
}

function picture(sheet: Sheet, url: string | null | undefined): Content {
  const { backdrop } = sheet.table;
  if (!url || !backdrop) return null;
  const { x, y } = sheet.at({ x: backdrop.widthInches, y: backdrop.heightInches });
  return html`<image href="${url}" width="${x}" height="${y}" preserveAspectRatio="none" opacity="0.45" />`;
}

function lineSample(className: string, name: string): Content {
  return html`<li>
    <svg viewBox="0 0 12 6" aria-hidden="true"><path class="${className}" d="M0 3h12" /></svg>${name}
  </li>`;
}

const PAGE_CSS = `
header { display: flex; align-items: baseline; gap: 12pt; border-bottom: 1.2pt solid var(--ink); }
h1 { flex: 1; margin: 0; overflow: hidden; font: 17pt/1.4 var(--font-display); text-overflow: ellipsis; white-space: nowrap; }
header p { margin: 0; }
.map { display: block; margin: 4pt auto 2pt; overflow: visible; }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 1pt 12pt; margin: 0; padding: 0; font-size: 8.5pt; list-style: none; }
.legend svg { width: 12pt; height: 6pt; margin-right: 3pt; }`;

/** A dimensioned plan and a list of pieces, for laying out the real table. It shows no figure and no secret. */
export function setUpPage(battle: Battle, { paper, units, showsZones, pictureUrl }: SetUpOptions): Insert {
  const { table, title } = battle;
  const entries = entriesOf(battle);
  const lines = Math.ceil(entries.length / 2);
  const sheet = new Sheet(table, scaleFor(table, paper, lines * ROW_POINTS), units);
  const tapes = dimensionsOf(table, entries);
  const { drawn, keysLeftOut } = captions(sheet, entries, tapes);
  const [width, height] = [sheet.width + 2 * FRAME_POINTS, sheet.height + 2 * FRAME_POINTS];
  const size = `${sheet.length(table.widthInches)} × ${sheet.length(table.heightInches)}`;
  const body = html`<header>
      <h1><bdi>${title}</bdi></h1>
      <p><b>Set-up map</b> · ${size} · squares of ${sheet.length(toInches(gridStep(sheet), units))}</p>
    </header>
    <svg
      class="map"
      role="img"
      aria-label="Plan of the table"
      width="${width}pt"
      height="${height}pt"
      viewBox="${-FRAME_POINTS} ${-FRAME_POINTS} ${width} ${height}"
    >
      <svg class="${pictureUrl && 'pictured'}" width="${sheet.width}" height="${sheet.height}">
        ${picture(sheet, pictureUrl)} ${shapes(sheet, entries)}
        ${showsZones && zoneShapes(sheet, printedZones(battle))} ${grid(sheet)}
      </svg>
      ${frame(sheet)} ${tapes.map(([from, to]) => arrow(sheet.at(from), sheet.at(to)))} ${drawn}
    </svg>
    <ul class="legend">
      ${showsZones && deploymentNotes(battle, sheet)}
      ${table.terrain.some(({ openings }) => openings.length > 0) && [lineSample('door', 'Door'), lineSample('window', 'Window')]}
      ${keysLeftOut > 0 && html`<li>Keys with no room on the map: ${keysLeftOut}. The list places them.</li>`}
    </ul>
    ${pieceList(entries, units)}`;
  const css = PAGE_CSS + CAPTION_CSS + SHAPE_CSS + FRAME_CSS + ZONE_CSS + LIST_CSS;
  return { body: html`<section class="set-up">${body}</section>`, css: `.set-up {${css}}` };
}
