import type { TerrainKind, TerrainPiece } from '../../../src-core/table/terrain';
import { drawArea, drawWood } from './art/areas';
import { drawFence, drawHitchingPost, drawStoneWall } from './art/barriers';
import { drawBuilding } from './art/building';
import { withDamageDrawn } from './art/damage';
import { drawCactus } from './art/plants';
import { cutToShape, drawBarrel, drawCrate, drawObjective, drawTrough, drawWagon } from './art/props';
import { drawRock } from './art/rocks';
import { type Artist, type Detail, Sketch } from './art/sketch';
import { drawTraced } from './art/traced';
import { drawWallLine } from './art/walls';
import { drawRail, drawRoad, drawWater } from './art/ways';

interface KindArt {
  draw: Artist;
  /** Lower layers are painted first. */
  layer: number;
  /** Its pattern runs along its longer side, whichever that is. */
  lengthwise?: true;
}

/** The grid lies over the layers below this one. */
export const FIRST_RAISED_LAYER = 3;

const ART: Record<TerrainKind, KindArt> = {
  road: { draw: drawRoad, layer: 0, lengthwise: true },
  water: { draw: drawWater, layer: 1 },
  area: { draw: drawArea, layer: 3 },
  wood: { draw: drawWood, layer: 3 },
  rail: { draw: drawRail, layer: 4, lengthwise: true },
  building: { draw: drawBuilding, layer: 5 },
  'wall-line': { draw: drawWallLine, layer: 6 },
  wall: { draw: drawStoneWall, layer: 6, lengthwise: true },
  fence: { draw: drawFence, layer: 6, lengthwise: true },
  'hitching-post': { draw: drawHitchingPost, layer: 6, lengthwise: true },
  rock: { draw: drawRock, layer: 6 },
  cactus: { draw: drawCactus, layer: 6 },
  wagon: { draw: cutToShape(drawWagon), layer: 6, lengthwise: true },
  trough: { draw: cutToShape(drawTrough), layer: 6, lengthwise: true },
  crate: { draw: cutToShape(drawCrate), layer: 7 },
  barrel: { draw: cutToShape(drawBarrel), layer: 7 },
  objective: { draw: drawObjective, layer: 8 },
};

const PLAIN_FROM_PIXELS_PER_INCH = 9;
const FINE_FROM_PIXELS_PER_INCH = 28;

export function layerOf({ kind }: TerrainPiece): number {
  return ART[kind].layer;
}

export function detailAt(pixelsPerInch: number): Detail {
  if (pixelsPerInch < PLAIN_FROM_PIXELS_PER_INCH) return 'flat';
  return pixelsPerInch < FINE_FROM_PIXELS_PER_INCH ? 'plain' : 'fine';
}

/** The same shape on the table, with its width and depth swapped. */
function turnedLengthwise(piece: TerrainPiece): TerrainPiece {
  return {
    ...piece,
    widthInches: piece.depthInches,
    depthInches: piece.widthInches,
    rotationDegrees: piece.rotationDegrees + 90,
    points: piece.points?.map(({ x, y }) => ({ x: y, y: -x })) ?? null,
  };
}

const sketches = new WeakMap<TerrainPiece, Partial<Record<Detail, Sketch>>>();

function draw(piece: TerrainPiece, detail: Detail): Sketch {
  const art = ART[piece.kind];
  const drawn = art.lengthwise && piece.depthInches > piece.widthInches ? turnedLengthwise(piece) : piece;
  const sketch = new Sketch(drawn, detail);
  withDamageDrawn(piece.traced && piece.kind !== 'objective' ? drawTraced : art.draw)(sketch, drawn);
  return sketch;
}

export function sketchOf(piece: TerrainPiece, detail: Detail): Sketch {
  const known = sketches.get(piece) ?? {};
  sketches.set(piece, known);
  return (known[detail] ??= draw(piece, detail));
}
