import { html, type Html } from './html';

/** Poker size: 2.5 by 3.5 inches. */
const WIDTH_POINTS = 180;
const HEIGHT_POINTS = 252;
const COLUMNS = 3;
const ROWS = 3;
const MARK_POINTS = 14;
const CROSS_POINTS = 3;

/** From a card's cut edge to what is written inside its frame. */
const INSET_POINTS = 15;
export const FACE_WIDTH_POINTS = WIDTH_POINTS - 2 * INSET_POINTS;
export const FACE_HEIGHT_POINTS = HEIGHT_POINTS - 2 * INSET_POINTS;

/** A cross at every corner, drawn out into the margins. Crosses still print where a printer's margin is wide. */
function cutMarks(cardCount: number): Html {
  const columns = Math.min(COLUMNS, cardCount);
  const rows = Math.ceil(cardCount / COLUMNS);
  const reach = (isEdge: boolean): number => (isEdge ? MARK_POINTS : CROSS_POINTS);
  let path = '';
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      const [x, y] = [column * WIDTH_POINTS, row * HEIGHT_POINTS];
      path += `M${x - reach(column === 0)} ${y}H${x + reach(column === columns)}`;
      path += `M${x} ${y - reach(row === 0)}V${y + reach(row === rows)}`;
    }
  }
  return html`<svg
    class="cut-marks"
    viewBox="0 0 ${COLUMNS * WIDTH_POINTS} ${ROWS * HEIGHT_POINTS}"
    aria-hidden="true"
  >
    <path d="${path}" />
  </svg>`;
}

/** Nine to a page, edge to edge, so that one cut serves two cards. */
export function cardSheets(faces: readonly Html[]): Html[] {
  const perSheet = COLUMNS * ROWS;
  return Array.from({ length: Math.ceil(faces.length / perSheet) }, (_, sheet) => {
    const own = faces.slice(sheet * perSheet, (sheet + 1) * perSheet);
    return html`<section class="cards">
      <div>${own.map((face) => html`<article class="card">${face}</article>`)}${cutMarks(own.length)}</div>
    </section>`;
  });
}

export interface TwoSidedCard {
  face: Html;
  back: Html;
}

/**
 * Each page of faces, then its backs. The paper turns on its long edge, so the backs run from right to left. They have
 * no frame or cut marks, which would show a printer's drift and so tell one card from another.
 */
export function twoSidedSheets(cards: readonly TwoSidedCard[]): Html[] {
  const perSheet = COLUMNS * ROWS;
  return cardSheets(cards.map(({ face }) => face)).flatMap((front, sheet) => {
    const backs = cards.slice(sheet * perSheet, (sheet + 1) * perSheet).map(({ back }, place) => {
      const [row, column] = [Math.floor(place / COLUMNS) + 1, COLUMNS - (place % COLUMNS)];
      return html`<article class="back" style="grid-area: ${row} / ${column}">${back}</article>`;
    });
    return [front, html`<section class="cards"><div>${backs}</div></section>`];
  });
}

export const CARD_SHEET_CSS = `
@page cards { margin: 0; }
.cards { page: cards; display: grid; place-content: center; height: calc(var(--paper-height) - 2pt); break-inside: avoid; }
.cards > div { position: relative; display: grid; grid-template: repeat(${ROWS}, ${HEIGHT_POINTS}pt) / repeat(${COLUMNS}, ${WIDTH_POINTS}pt); }
.cut-marks { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; stroke: #000; stroke-width: 0.4; pointer-events: none; }
.card { position: relative; padding: ${INSET_POINTS}pt; }
.card::before { content: ''; position: absolute; inset: 7pt; border: 2.25pt double var(--ink); border-radius: 8pt; corner-shape: scoop; }
.card > div { display: flex; flex-direction: column; height: ${FACE_HEIGHT_POINTS}pt; }
.card > div > * { flex: none; }
.one-line { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;
