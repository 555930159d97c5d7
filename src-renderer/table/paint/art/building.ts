import type { TerrainPiece } from '../../../../src-core/table/terrain';
import { courses } from './courses';
import { polygons, slabs } from './paths';
import type { Artist, Sketch } from './sketch';
import { drawWalls, TIMBER_WALLS } from './walls';

type Boards = readonly [string, ...string[]];

/** Pale and quiet, so that figures, rings and sight shading all show on them. */
const PINE: Boards = ['#c9a06c', '#c39965', '#cfa774'];
const FLOORS: readonly Boards[] = [
  PINE,
  ['#c79a72', '#c0926a', '#cda17a'],
  ['#bfa47c', '#b89c74', '#c6ac85'],
];

export function drawBoards(sketch: Sketch, piece: TerrainPiece, colours: Boards): void {
  sketch.fill(polygons([sketch.outline]), colours[0]);
  if (sketch.detail === 'flat') return;
  const planks = courses(sketch, piece, 2.8, 0.45);
  sketch.trimmed(() => {
    sketch.deal(planks, colours, slabs);
    sketch.stroke(slabs(planks), 'rgb(73 48 27 / 0.22)', 0.025);
    if (sketch.detail !== 'fine') return;
    const nails = planks.flatMap(([x, y, length]) =>
      [-1, 1].map((end) => [x + end * (length / 2 - 0.09), y, 0.035, 0.035] as const),
    );
    sketch.fill(slabs(nails), 'rgb(73 48 27 / 0.4)');
  });
}

export const drawBuilding: Artist = (sketch, piece) => {
  drawBoards(sketch, piece, FLOORS[Math.floor(sketch.grain() * FLOORS.length)] ?? PINE);
  drawWalls(sketch, piece, TIMBER_WALLS);
};
