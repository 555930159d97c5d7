import { type Content, html } from '../../../../../src-core/print/pages/html';
import { isWalled, type TerrainPiece, wallSpans } from '../../../../../src-core/table/terrain';
import { layerOf } from '../../../../table/paint/terrain';
import type { Entry } from './entries';
import type { Sheet } from './sheet';

const ANIMAL_RADIUS_POINTS = 2.5;

function walls(sheet: Sheet, piece: TerrainPiece): Content {
  const spans = wallSpans(piece);
  return (['masonry', 'window', 'door'] as const).map((part) => {
    const runs = spans.filter(({ opening }) => (opening?.kind ?? 'masonry') === part);
    const data = sheet.path(runs.map(({ segment }) => segment));
    return runs.length > 0 && html`<path class="${part}" d="${data}" />`;
  });
}

function shape(sheet: Sheet, { piece, outline }: Entry): Content {
  if (!piece) {
    return outline
      .map((spot) => sheet.at(spot))
      .map(({ x, y }) => html`<circle class="animal" cx="${x}" cy="${y}" r="${ANIMAL_RADIUS_POINTS}" />`);
  }
  return [
    piece.kind !== 'wall-line' &&
      html`<path class="piece ${piece.kind} cover-${piece.cover}" d="${sheet.path([outline])}Z" />`,
    isWalled(piece) && walls(sheet, piece),
  ];
}

/** Pale line work that spares ink, stacked as on screen. */
export function shapes(sheet: Sheet, entries: readonly Entry[]): Content {
  const layer = ({ piece }: Entry): number => (piece ? layerOf(piece) : Number.MAX_SAFE_INTEGER);
  return entries
    .toSorted((first, second) => layer(first) - layer(second))
    .map((entry) => shape(sheet, entry));
}

/** Doors, windows and walls differ in line as well as in colour, for a printer with only black. */
export const SHAPE_CSS = `
.piece { fill: #e6d3b1; stroke: var(--ink); stroke-width: 0.6; stroke-linejoin: round; }
.building { fill: #f8efdc; stroke: none; }
.road { fill: #f3ecdd; stroke: var(--line); stroke-dasharray: 4 2; }
.water { fill: #d7ebf2; stroke: #4f8ca0; }
.rail { fill: #e8e5df; stroke: #6d6860; stroke-width: 2; stroke-dasharray: 0.7 2.3; }
.area { fill: #e9e0d0; stroke-dasharray: 2 1.5; }
.area.cover-soft { fill: #e2ebcd; stroke: #66703c; }
.wood { fill: #cfe2bd; stroke: #3c5230; stroke-dasharray: 2 1.5; }
.cactus { fill: #cfe2bd; }
.rock, .wall { fill: #d9d5cd; }
.objective { fill: #ffd45e; stroke-width: 1.2; }
.pictured .piece { fill-opacity: 0.35; }
.animal { fill: var(--ink); stroke: #fff; stroke-width: 0.6; }
.masonry, .door, .window { fill: none; }
.masonry { stroke: var(--ink); stroke-width: 1.6; stroke-linecap: round; }
.door { stroke: #e0a020; stroke-width: 4; }
.window { stroke: #2b8fb0; stroke-width: 2.4; stroke-dasharray: 1 1; }`;
