import { farthestPoint } from '../geometry/base';
import { cornersOf } from '../geometry/bounds';
import type { Point } from '../geometry/point';
import { leanToward, type Slope } from '../geometry/sight-obstacles';
import { shadesOn, visibleFrom } from '../geometry/sight-sweep';
import { isAmid } from './sight';
import { type Barrier, type SightRules, standsWithin } from './sight-barriers';
import { barriersOfBodies, type Body, type Stance } from './sight-bodies';
import { indexedBarriers } from './sight-index';
import type { Table } from './table';
import { isWalled } from './terrain';

/** Sight starts anywhere on a base, so the field is swept from points round its rim. */
const EYE_DEGREES = [0, 60, 120, 180, 240, 300];

/** Someone amid a solid piece can be seen, so only its far side casts a shadow. */
function castsShadow(barrier: Barrier, eye: Point): boolean {
  if (isWalled(barrier.piece)) return true;
  if (!('segment' in barrier)) return false;
  const [from, to] = barrier.segment;
  return (from.x - eye.x) * (to.y - eye.y) > (from.y - eye.y) * (to.x - eye.x);
}

/** Where a looker could see someone on foot on the ground, and its own roof: clockwise outlines, which overlap. */
export function sweepField(
  table: Table,
  rules: SightRules,
  looker: Stance,
  bodies: readonly Body[],
): (readonly Point[])[] {
  const { base, eyeInches, elevationInches } = looker;
  const barriers = indexedBarriers(table, rules);
  const slope: Slope = [eyeInches, rules.eyeHeightInches];
  const crowd = barriersOfBodies(
    bodies.filter(({ sight }) => sight === 'blocks'),
    [looker],
  );
  const near = [...barriers.near(base), ...crowd];
  const amid = new Set(near.filter((barrier) => isAmid(looker, barrier)).map(({ piece }) => piece));
  const shades = shadesOn(slope, [...barriers.blocking, ...crowd]).filter(
    ({ obstacle }) => !amid.has(obstacle.piece),
  );
  const walls = near.filter(({ piece }) => piece.sight === 'blocks' && !amid.has(piece));
  const margin = Math.max(base.lengthInches, base.widthInches);
  const [right, bottom] = [table.widthInches + margin, table.heightInches + margin];
  const bounds = cornersOf(-margin, -margin, right, bottom);
  const ground = EYE_DEGREES.flatMap((degrees) => {
    const eye = leanToward(base.centre, farthestPoint(base, base.facingDegrees + degrees), eyeInches, walls);
    return visibleFrom(
      eye,
      shades.filter(({ obstacle }) => castsShadow(obstacle, eye)),
      bounds,
    );
  });
  const underfoot = near.filter(
    (one) => one.part === 'roof' && one.topInches <= elevationInches && standsWithin(base, one),
  );
  return [...ground, ...underfoot.map(({ footprint }) => footprint)];
}
