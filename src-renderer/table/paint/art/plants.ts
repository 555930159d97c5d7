import { ORIGIN, type Point, stepToward } from '../../../../src-core/geometry/point';
import { type Disc, discs, eased, lines, moved, spread } from './paths';
import type { Artist, Sketch } from './sketch';

export type Foliage = readonly [edge: string, body: string, light: string];

/** A cactus wider than this is a patch of them. */
const WIDEST_CACTUS_INCHES = 2.5;

/** Bushes or treetops, each a cluster of lobes. */
export function drawFoliage(sketch: Sketch, plants: readonly Disc[], [edge, body, light]: Foliage): void {
  if (sketch.detail === 'flat') return sketch.fill(discs(plants), body);
  const lobes = plants.flatMap((plant) => {
    const twist = sketch.between(0, 60);
    return spread(360, 6).map((degrees) => ({
      ...stepToward(plant, degrees + twist, plant.radius * sketch.between(0.45, 0.62)),
      radius: plant.radius * sketch.between(0.38, 0.5),
    }));
  });
  const lit = (all: readonly Disc[], share: number): Disc[] =>
    all.map((lobe) => ({ ...moved(lobe, sketch.shade, -lobe.radius * 0.15), radius: lobe.radius * share }));
  const crowns = discs([...lobes, ...lit(plants, 0.5)]);
  sketch.dropShadow(crowns);
  sketch.fill(crowns, edge);
  sketch.fill(discs([...lit(lobes, 0.76), ...lit(plants, 0.5)]), body);
  sketch.fill(discs(lit(plants, 0.36)), light);
  if (sketch.detail === 'fine') sketch.fill(discs(lit(lit(lobes, 0.8), 0.35)), light);
}

export function drawTufts(sketch: Sketch, spots: readonly Point[], colour: string): void {
  const blades = spots.flatMap((spot) =>
    spread(360, 6).map((degrees) => [
      spot,
      stepToward(spot, degrees + sketch.between(0, 40), sketch.between(0.08, 0.18)),
    ]),
  );
  sketch.stroke(lines(blades), colour, 0.03, { cap: 'round' });
}

function drawSaguaros(sketch: Sketch, plants: readonly Disc[]): void {
  const arms = plants.flatMap((plant) =>
    [0, 130, 235].map((degrees) => ({
      plant,
      ...stepToward(plant, degrees + sketch.between(0, 35), plant.radius * 0.72),
      radius: plant.radius * sketch.between(0.24, 0.32),
    })),
  );
  const trunks = plants.map((plant) => ({ ...plant, radius: plant.radius * 0.46 }));
  const heads = [...arms, ...trunks];
  if (sketch.detail === 'flat') return sketch.fill(discs(heads), '#4f7a40');
  const thickness = (plants[0]?.radius ?? 0) * 0.32;
  sketch.dropShadow(discs(heads));
  sketch.stroke(lines(arms.map((arm) => [arm.plant, arm])), '#3d6233', thickness);
  sketch.solid(discs(heads), '#5f9150', '#2a4722');
  const ribs = heads.flatMap((head) =>
    spread(360, sketch.detail === 'fine' ? 10 : 6).map((degrees) =>
      [0.25, 0.85].map((share) => stepToward(head, degrees, head.radius * share)),
    ),
  );
  sketch.stroke(lines(ribs), '#a3c882', 0.025, { cap: 'round' });
  sketch.fill(discs(trunks.map((trunk) => ({ ...trunk, radius: trunk.radius * 0.24 }))), '#f6a9b4');
}

export const drawCactus: Artist = (sketch, { points, widthInches: width, depthInches: depth }) => {
  const [shorter, longer] = [Math.min(width, depth), Math.max(width, depth)];
  if (!points && longer <= Math.min(WIDEST_CACTUS_INCHES, shorter * 1.5))
    return drawSaguaros(sketch, [{ ...ORIGIN, radius: shorter / 2 }]);
  const radius = Math.min(shorter / 2, 0.5);
  sketch.solid(eased(sketch.outline, 0.5), 'rgb(128 140 72 / 0.3)', 'rgb(84 98 46 / 0.5)');
  drawSaguaros(
    sketch,
    sketch.scatter(radius * 2.3).map((spot) => ({ ...spot, radius })),
  );
};
