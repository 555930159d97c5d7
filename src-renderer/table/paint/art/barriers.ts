import { distanceBetween, pointAlong } from '../../../../src-core/geometry/point';
import { edgesOf, type Segment } from '../../../../src-core/geometry/polygon';
import type { TerrainPiece } from '../../../../src-core/table/terrain';
import { SHADOW } from '../pen';
import { courses } from './courses';
import { discs, lines, moved, partsOf, polygons, type Slab, slabs } from './paths';
import { type Artist, DARK_WOOD, type Sketch } from './sketch';

/** A fence deeper than this is a pen. */
const DEEPEST_RUN_INCHES = 1;

export const drawStoneWall: Artist = (sketch, piece) => {
  const body = polygons([sketch.outline]);
  sketch.castShadow();
  if (sketch.detail === 'flat') return sketch.fill(body, '#857a6b');
  sketch.solid(body, '#5d5245', '#4a4036', 0.05);
  const stones = courses(sketch, piece, 0.5, 0.27).map(([x, y, length, depth]): Slab => [
    x,
    y,
    length - 0.04,
    depth - 0.04,
  ]);
  sketch.trimmed(() =>
    sketch.deal(stones, ['#b5aa98', '#a09482', '#c6bca9', '#ab9a80'], (hand) => slabs(hand, 0.08)),
  );
};

function runsOf(sketch: Sketch, { points, widthInches, depthInches }: TerrainPiece): Segment[] {
  if (points || depthInches > DEEPEST_RUN_INCHES) return edgesOf(sketch.outline);
  return [
    [
      { x: -widthInches / 2, y: 0 },
      { x: widthInches / 2, y: 0 },
    ],
  ];
}

function baysOf(runs: readonly Segment[], spacingInches: number): Segment[] {
  return runs.flatMap((run) => {
    const bays = partsOf(distanceBetween(...run), spacingInches);
    return Array.from({ length: bays }, (_, bay): Segment => [
      pointAlong(...run, bay / bays),
      pointAlong(...run, (bay + 1) / bays),
    ]);
  });
}

function drawRails(sketch: Sketch, rails: readonly Segment[], colour: string, inches: number): void {
  if (sketch.detail === 'flat')
    return sketch.stroke(lines(rails), '#6b492b', inches + 0.08, { leastPixels: 1 });
  const fallen = rails.map((rail) => rail.map((end) => moved(end, sketch.shade, sketch.shadowInches + 0.03)));
  sketch.stroke(lines(fallen), SHADOW, inches);
  sketch.stroke(lines(rails), DARK_WOOD, inches + 0.07);
  sketch.stroke(lines(rails), colour, inches);
}

export const drawFence: Artist = (sketch, piece) => {
  const runs = runsOf(sketch, piece);
  if (runs.length > 1) sketch.fill(polygons([sketch.outline]), 'rgb(176 140 70 / 0.28)');
  const bays = baysOf(runs, 1.2);
  const rails = bays.map(([from, to]): Segment => {
    const lean = sketch.between(0.01, 0.06);
    return [moved(from, { x: lean, y: lean }), moved(to, { x: -lean, y: -lean })];
  });
  drawRails(sketch, rails, '#b58a55', 0.1);
  if (sketch.detail === 'flat') return;
  sketch.solid(
    slabs(
      bays.flat().map(({ x, y }) => [x, y, 0.24, 0.24]),
      0.04,
    ),
    '#7d5530',
  );
};

export const drawHitchingPost: Artist = (sketch, piece) => {
  const runs = runsOf(sketch, piece);
  drawRails(sketch, runs, '#dcc08c', 0.09);
  if (sketch.detail === 'flat') return;
  const bays = baysOf(runs, 3);
  const spotsAt = (shares: number[], radius: number): Path2D =>
    discs(bays.flatMap((bay) => shares.map((share) => ({ ...pointAlong(...bay, share), radius }))));
  sketch.stroke(spotsAt([0.36, 0.64], 0.11), '#3d3a38', 0.04);
  sketch.solid(spotsAt([0.08, 0.92], 0.17), '#c59a5c');
  sketch.stroke(spotsAt([0.08, 0.92], 0.08), '#8a6238', 0.03);
};
