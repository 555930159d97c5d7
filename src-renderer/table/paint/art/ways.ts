import { eased, discs, lines, partsOf, polygons, slabs, type Slab, spread } from './paths';
import type { Artist, Sketch } from './sketch';

const ROAD = '#cbab77';

export function drawPebbles(sketch: Sketch, spacingInches: number, colours: readonly string[]): void {
  const pebbles = sketch
    .scatter(spacingInches)
    .map((spot) => ({ ...spot, radius: sketch.between(0.025, 0.07) }));
  sketch.deal(pebbles, colours, discs);
}

/** It has no inked edge, so that roads merge where they meet. */
export const drawRoad: Artist = (sketch, { points, widthInches: length, depthInches: breadth }) => {
  const bed = polygons([sketch.outline]);
  sketch.fill(bed, ROAD);
  if (sketch.detail === 'flat') return;
  for (const inches of [0.25, 0.6]) sketch.stroke(bed, `${ROAD}60`, inches);
  // Ruts would cut across the bends of a road with a shape of its own.
  for (const lane of points ? [] : [-0.3, -0.12, 0.1, 0.28]) {
    const phase = sketch.between(0, 6);
    const rut = spread(length, partsOf(length, 0.6)).map((x) => ({
      x,
      y: breadth * (lane + 0.015 * Math.sin(x * 0.45 + phase)),
    }));
    const dashes = [sketch.between(25, 70), 5, sketch.between(15, 35), 8];
    sketch.stroke(lines([rut]), 'rgb(140 102 56 / 0.2)', 0.13, { dashes, cap: 'round' });
  }
  drawPebbles(sketch, 1.3, ['rgb(110 78 42 / 0.25)', 'rgb(244 228 190 / 0.5)']);
};

export const drawRail: Artist = (sketch, { widthInches: length, depthInches }) => {
  const breadth = Math.min(depthInches, 3);
  const rails = (inches: number, offset = 0): Path2D =>
    slabs([-1, 1].map((side) => [0, side * breadth * 0.25 + offset, length, inches]));
  sketch.fill(polygons([sketch.outline]), '#b3a284');
  if (sketch.detail === 'fine') drawPebbles(sketch, 0.3, ['#948568', '#cfc2a6']);
  sketch.trimmed(() => {
    if (sketch.detail === 'flat') return sketch.fill(rails(breadth * 0.12), '#4b4642');
    const ties = spread(length, Math.min(partsOf(length, breadth * 0.33), 600)).map((x): Slab => [
      x,
      sketch.between(-0.02, 0.02) * breadth,
      breadth * 0.14,
      breadth * 0.82,
    ]);
    sketch.deal(ties, ['#6b492b', '#7a5634', '#5e4128'], (hand) => slabs(hand, 0.02));
    sketch.fill(rails(breadth * 0.085), '#35322f');
    sketch.fill(rails(breadth * 0.035), '#c4c7c9');
  });
};

export const drawWater: Artist = (sketch, { points, widthInches, depthInches }) => {
  const narrowest = Math.min(widthInches, depthInches);
  const pool = eased(sketch.outline, points ? 0.6 : Math.min(narrowest * 0.35, 1.5));
  if (sketch.detail === 'flat') return sketch.fill(pool, '#6ba9b8');
  sketch.stroke(pool, 'rgb(150 122 74 / 0.45)', 0.4);
  sketch.fill(pool, '#5698ad');
  sketch.within(pool, () => {
    for (const inches of [1.3, 0.8, 0.35])
      sketch.stroke(pool, 'rgb(176 216 208 / 0.27)', inches * Math.min(1, narrowest / 3));
    const ripples = sketch.scatter(1.15).map((spot) =>
      spread(sketch.between(0.4, 0.8), 8).map((x) => ({
        x: spot.x + x,
        y: spot.y + 0.03 * Math.sin(x * 18),
      })),
    );
    sketch.stroke(lines(ripples), 'rgb(226 245 248 / 0.6)', 0.035, { cap: 'round' });
  });
  sketch.stroke(pool, '#5d7f7a', 0.05);
};
