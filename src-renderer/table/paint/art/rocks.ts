import { ORIGIN, type Point, pointAlong, stepToward } from '../../../../src-core/geometry/point';
import { edgesOf, runsClockwise } from '../../../../src-core/geometry/polygon';
import { clamp } from '../../../../src-core/numbers';
import { moved, polygons } from './paths';
import type { Artist, Sketch } from './sketch';

export interface Stone {
  edge: string;
  dark: string;
  middle: string;
  light: string;
  top: string;
}

export const GRANITE: Stone = {
  edge: '#54463a',
  dark: '#7c6b5a',
  middle: '#9a8873',
  light: '#c4b49c',
  top: '#b3a28a',
};
export const SANDSTONE: Stone = {
  edge: '#5a301c',
  dark: '#8e4e30',
  middle: '#b0693f',
  light: '#dba070',
  top: '#cb8c5b',
};

/** A rough ring that nearly fills a box. */
export function boulder(sketch: Sketch, centre: Point, width: number, depth: number, corners = 7): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const degrees = ((corner + sketch.between(0, 0.6)) * 360) / corners;
    const { x, y } = stepToward(ORIGIN, degrees, sketch.between(0.5, 0.6));
    const inBox = (share: number): number => clamp(share, -0.5, 0.5);
    return { x: centre.x + inBox(x) * width, y: centre.y + inBox(y) * depth };
  });
}

/** Moves each corner inward, unevenly. The ring must run clockwise. */
function summitOf(sketch: Sketch, foot: readonly Point[], slopeInches: number): Point[] {
  return edgesOf(foot).map(([corner, next], index) => {
    const before = foot.at(index - 1) ?? corner;
    const inward = { x: before.y - next.y, y: next.x - before.x };
    const inches = slopeInches * sketch.between(0.7, 1.2);
    const summit = moved(corner, inward, inches / (Math.hypot(inward.x, inward.y) || 1));
    return moved(summit, sketch.shade, -slopeInches * 0.18);
  });
}

/** Faceted stone, lit from the north-west. */
export function drawStones(sketch: Sketch, outlines: Point[][], slopeInches: number, stone: Stone): void {
  const feet = outlines.map((foot) => (runsClockwise(foot) ? foot : foot.toReversed()));
  const body = polygons(feet);
  sketch.fill(body, stone.middle);
  if (sketch.detail === 'flat') return;
  const faces: Record<'light' | 'dark', Point[][]> = { light: [], dark: [] };
  const summits = feet.map((foot) => {
    const summit = summitOf(sketch, foot, slopeInches);
    edgesOf(foot).forEach(([from, to], index) => {
      const [runX, runY] = [to.x - from.x, to.y - from.y];
      const shaded = (runY * sketch.shade.x - runX * sketch.shade.y) / Math.hypot(runX, runY);
      const face = [from, to, summit[(index + 1) % foot.length] ?? to, summit[index] ?? from];
      if (Math.abs(shaded) > 0.55) faces[shaded > 0 ? 'dark' : 'light'].push(face);
    });
    return summit;
  });
  sketch.fill(polygons(faces.light), stone.light);
  sketch.fill(polygons(faces.dark), stone.dark);
  sketch.fill(polygons(summits), stone.top);
  if (sketch.detail === 'fine')
    sketch.stroke(polygons([...faces.light, ...faces.dark]), `${stone.edge}40`, 0.02);
  sketch.stroke(body, stone.edge, 0.045);
}

/** Breaks long edges into crags, within a hair of the true outline. */
export function cragged(sketch: Sketch): Point[] {
  return edgesOf(sketch.outline).flatMap(([from, to]) => {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 1.1);
    return Array.from({ length: steps }, (_, step) =>
      stepToward(pointAlong(from, to, step / steps), sketch.between(0, 360), step ? 0.11 : 0),
    );
  });
}

export const drawRock: Artist = (sketch, { points, widthInches: width, depthInches: depth }) => {
  const foot = points ? cragged(sketch) : boulder(sketch, ORIGIN, width, depth, 9);
  sketch.castShadow(edgesOf(foot));
  drawStones(sketch, [foot], Math.min(Math.min(width, depth) * 0.22, points ? 0.4 : 1.2), GRANITE);
};
