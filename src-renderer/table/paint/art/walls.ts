import {
  bearingDegrees,
  distanceBetween,
  type Point,
  pointAlong,
  stepToward,
} from '../../../../src-core/geometry/point';
import { runsClockwise, type Segment } from '../../../../src-core/geometry/polygon';
import { type Opening, type TerrainPiece, wallSpans } from '../../../../src-core/table/terrain';
import { discs, lines } from './paths';
import { type Artist, DARK_WOOD, type Sketch } from './sketch';

interface WallColours {
  edge: string;
  top: string;
}

interface WallParts {
  plain: Segment[];
  openDoors: Segment[];
  shutDoors: Segment[];
  openWindows: Segment[];
  shutWindows: Segment[];
  /** The two leaves of each open door, swung outward to leave the floor clear. */
  leaves: Segment[];
  /** The way out through a stretch of wall. */
  outwardDegrees: (segment: Segment) => number;
}

export const TIMBER_WALLS: WallColours = { edge: '#38230f', top: '#6f4b2b' };
const ADOBE_WALLS: WallColours = { edge: '#4d2f1c', top: '#b9784c' };
export const DOOR_COLOUR = '#f0b53c';
const GLASS_COLOUR = '#c9eef7';
const SHUTTER_COLOUR = '#3f7068';
const WALL_INCHES = 0.28;
const LONGEST_LEAF_INCHES = 1;

export function wallParts({ outline }: Sketch, piece: TerrainPiece): WallParts {
  const spans = wallSpans(piece, outline);
  const those = (kind: Opening['kind'], open: boolean): Segment[] =>
    spans
      .filter(({ opening }) => opening?.kind === kind && opening.open === open)
      .map(({ segment }) => segment);
  const turn = runsClockwise(outline) ? -1 : 1;
  const outwardDegrees = (segment: Segment): number => bearingDegrees(...segment) + 90 * turn;
  const openDoors = those('door', true);
  return {
    plain: spans.filter(({ opening }) => !opening).map(({ segment }) => segment),
    openDoors,
    shutDoors: those('door', false),
    openWindows: those('window', true),
    shutWindows: those('window', false),
    leaves: openDoors.flatMap((door) => {
      const inches = Math.min(distanceBetween(...door) / 2, LONGEST_LEAF_INCHES);
      return door.map((hinge, end): Segment => {
        const splay = (end ? -18 : 18) * turn;
        return [hinge, stepToward(hinge, outwardDegrees(door) + splay, inches)];
      });
    }),
    outwardDegrees,
  };
}

function across(segment: Segment, share: number, inches: number): Point[] {
  const [spot, degrees] = [pointAlong(...segment, share), bearingDegrees(...segment) + 90];
  return [stepToward(spot, degrees, -inches / 2), stepToward(spot, degrees, inches / 2)];
}

function drawDoorsteps(sketch: Sketch, { openDoors, shutDoors, outwardDegrees }: WallParts): void {
  const steps = lines(
    [...openDoors, ...shutDoors].map((door) =>
      door.map((end) => stepToward(end, outwardDegrees(door), 0.16)),
    ),
  );
  sketch.stroke(steps, '#8a6840', 0.56);
  sketch.stroke(steps, '#d8b884', 0.48);
}

function drawWindows(sketch: Sketch, { openWindows, shutWindows, outwardDegrees }: WallParts): void {
  if (openWindows.length + shutWindows.length === 0) return;
  sketch.stroke(lines(openWindows), GLASS_COLOUR, 0.19, { leastPixels: 1.5 });
  sketch.stroke(lines(shutWindows), SHUTTER_COLOUR, 0.22, { leastPixels: 1.5 });
  if (sketch.detail === 'flat') return;
  const slats = shutWindows.flatMap((pane) => [0.2, 0.4, 0.6, 0.8].map((share) => across(pane, share, 0.22)));
  sketch.stroke(lines(slats), '#a9cfc2', 0.05);
  const foldedShutters = openWindows.flatMap((pane) =>
    pane.map((end, index) => {
      const hinge = stepToward(end, outwardDegrees(pane), 0.19);
      return [hinge, stepToward(hinge, bearingDegrees(...pane), index ? 0.3 : -0.3)];
    }),
  );
  sketch.stroke(lines(foldedShutters), SHUTTER_COLOUR, 0.1);
  sketch.stroke(lines(openWindows.map((pane) => across(pane, 0.5, 0.19))), '#5f8f9c', 0.04);
}

function drawDoors(sketch: Sketch, { shutDoors, leaves }: WallParts): void {
  if (shutDoors.length + leaves.length === 0) return;
  sketch.stroke(lines(shutDoors), DOOR_COLOUR, 0.19, { leastPixels: 1.5 });
  if (sketch.detail === 'flat') return;
  sketch.stroke(lines(shutDoors.map((door) => across(door, 0.5, 0.19))), DARK_WOOD, 0.05);
  sketch.stroke(lines(leaves), DARK_WOOD, 0.19, { cap: 'round' });
  sketch.stroke(lines(leaves), DOOR_COLOUR, 0.1, { cap: 'round' });
}

/** Centred on the outline, which is the line that sight and movement are judged by. */
export function drawWalls(sketch: Sketch, piece: TerrainPiece, colours: WallColours): void {
  const parts = wallParts(sketch, piece);
  const { plain, shutDoors, openWindows, shutWindows } = parts;
  const closed = [...plain, ...shutDoors, ...openWindows, ...shutWindows];
  const isFlat = sketch.detail === 'flat';
  if (!isFlat && piece.kind === 'building') drawDoorsteps(sketch, parts);
  sketch.castShadow(closed, sketch.shadowInches + WALL_INCHES / 2);
  sketch.stroke(lines(closed), colours.edge, WALL_INCHES, { leastPixels: 1.5 });
  if (!isFlat) {
    const posts = plain.flat().map((end) => ({ ...end, radius: WALL_INCHES / 2 }));
    sketch.fill(discs(posts), colours.edge);
    sketch.stroke(lines(plain), colours.top, WALL_INCHES - 0.13, { cap: 'round' });
  }
  drawWindows(sketch, parts);
  drawDoors(sketch, parts);
}

export const drawWallLine: Artist = (sketch, piece) => drawWalls(sketch, piece, ADOBE_WALLS);
