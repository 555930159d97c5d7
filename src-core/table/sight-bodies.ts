import { type Base, farthestPoint, radiusOf } from '../geometry/base';
import { pointAlong } from '../geometry/point';
import { edgesOf } from '../geometry/polygon';
import type { Barrier } from './sight-barriers';
import type { BoxTest } from './sight-index';
import type { TerrainPiece } from './terrain';
import { shapeThrough } from './terrain-kinds';

/** One who looks, or is looked at. */
export interface Stance {
  /** Whose it is: nobody is in their own way. */
  id: string;
  base: Base;
  elevationInches: number;
  /** Above the ground, not the base. */
  eyeInches: number;
}

/** Someone who is in the way: a post as wide as the base, from the feet to the eyes. */
export type Body = Stance & Pick<TerrainPiece, 'name' | 'sight' | 'cover'>;

const SIDES = 16;
/** The sides lie just outside the base, so that a body hides another of its own size straight behind it. */
const CORNER_REACH = 1 / Math.cos(Math.PI / SIDES);

function carve({ id, name, base, elevationInches, eyeInches, sight, cover }: Body): Barrier[] {
  const footprint = Array.from({ length: SIDES }, (_, side) =>
    pointAlong(base.centre, farthestPoint(base, base.facingDegrees + (360 * side) / SIDES), CORNER_REACH),
  );
  // To sight, it is any solid piece of that shape.
  const piece: TerrainPiece = {
    ...shapeThrough(footprint),
    ...{ id, name, sight, cover, heightInches: eyeInches },
    ...{ kind: 'rock', number: null, openings: [], movement: 'open', locked: false, traced: false },
  };
  const face = { piece, part: 'someone', footprint, wall: null, topInches: eyeInches } as const;
  return [
    ...edgesOf(footprint).map((segment) => ({ ...face, segment, bottomInches: elevationInches })),
    { ...face, outline: footprint },
  ];
}

const carved = new WeakMap<Body, Barrier[]>();

/** The faces of all the bodies but those at the ends of a line. `passes` rules out those that are nowhere near it. */
export function barriersOfBodies(
  bodies: readonly Body[],
  ends: readonly Stance[],
  passes: BoxTest = () => true,
): Barrier[] {
  return bodies.flatMap((body) => {
    const { x, y } = body.base.centre;
    const reach = radiusOf(body.base) * CORNER_REACH;
    if (ends.some(({ id }) => id === body.id) || !passes(x - reach, y - reach, x + reach, y + reach))
      return [];
    const barriers = carved.get(body) ?? carve(body);
    carved.set(body, barriers);
    return barriers;
  });
}
