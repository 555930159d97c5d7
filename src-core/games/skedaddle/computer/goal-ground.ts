import type { Point } from '../../../geometry/point';
import { contains, distanceToPolygon } from '../../../geometry/polygon';
import { crowInches } from '../../../table/route-obstacles';
import { outlineOf, type TerrainPiece } from '../../../table/terrain';
import { exitsFor } from '../scenario/getaway';
import { isScreenedFrom } from '../scenario/loot';
import type { Battle } from '../state/battle-state';
import type { ScenarioInPlay } from '../state/scenario-state';
import type { Situation } from './situation';

/** By spot, the inches of walking to where something can be done: 0 once there. */
export type Approach = Float32Array;

/** How far a centre may be for its base to be within some inches, whoever's base it is. */
function fromCentre({ rules: { settings }, figures }: Battle, inches: number): number {
  if (settings.measureFromCentres.value) return inches;
  return (
    inches + Math.min(settings.horseWidthInches.value, ...figures.map(({ baseInches }) => baseInches)) / 2
  );
}

export function toPlace({ view, ground }: Situation, piece: TerrainPiece, withinInches: number): Approach {
  const { x, y } = piece.centre;
  if (piece.kind === 'building')
    return ground.inchesToArea(`in ${piece.id}`, (point) => contains(outlineOf(piece), point));
  const inches = fromCentre(view, withinInches);
  return ground.inchesToArea(`${inches} of ${x} ${y}`, (point) => crowInches(point, piece.centre) <= inches);
}

export function toLoot({ view, ground }: Situation, { terms }: ScenarioInPlay, loot: TerrainPiece): Approach {
  const { centre } = loot;
  const inches = fromCentre(view, terms.reachInches);
  const isInReach = (position: Point): boolean =>
    crowInches(position, centre) <= inches && !isScreenedFrom(view, { position, elevationInches: 0 }, loot);
  return ground.inchesToArea(`reach ${inches} of ${centre.x} ${centre.y}`, isInReach);
}

export function toExit({ view, ground }: Situation, play: ScenarioInPlay, sideId: string): Approach {
  const { widthInches, heightInches } = view.table;
  const inches = fromCentre(view, play.terms.reachInches);
  const edges = exitsFor(view, play, sideId);
  return ground.inchesToArea(`${inches} of ${edges.join()}`, ({ x, y }) => {
    const toEdge = { west: x, east: widthInches - x, north: y, south: heightInches - y };
    return edges.some((edge) => toEdge[edge] <= inches);
  });
}

/** Near enough to land a throw against the wall. */
export function toThrowAt({ ground }: Situation, building: TerrainPiece, rangeInches: number): Approach {
  return ground.inchesToArea(
    `${rangeInches} of ${building.id}`,
    (point) => distanceToPolygon(outlineOf(building), point) <= rangeInches,
  );
}
