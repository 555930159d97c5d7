import { boundsOf } from '../../../../src-core/geometry/bounds';
import { outOfFrame } from '../../../../src-core/geometry/frame';
import { distanceBetween, type Point, pointAlong } from '../../../../src-core/geometry/point';
import { edgesOfPiece, isWalled, outlineOf, type TerrainPiece } from '../../../../src-core/table/terrain';
import { spanOf } from '../../../../src-core/table/terrain-openings';
import { type Grip, pivotOf } from '../../../../src-core/table/terrain-shaping';

/** Something to drag on the selection. `at` is in inches on the table. */
export type Handle = { at: Point } & (
  | { kind: 'turn'; stem: Point }
  | { kind: 'resize'; grip: Grip }
  | { kind: 'corner' | 'new-corner' | 'opening'; index: number }
  | { kind: 'jamb'; index: number; otherJamb: Point }
);

const STEM_PIXELS = 28;
/** Handles stand off from a smaller piece, so that its middle can still be dragged. */
const SMALLEST_BOX_PIXELS = 26;
/** A shorter side or opening has no room for more handles. */
const ROOMY_PIXELS = 30;
/** A side's handle stands clear of a door in the middle of the wall. */
const WALL_CLEARANCE_PIXELS = 12;

const GRIPS: Grip[] = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x || y);

function halfBox({ widthInches, depthInches }: TerrainPiece, inchesPerPixel: number): Point {
  const smallest = SMALLEST_BOX_PIXELS * inchesPerPixel;
  return { x: Math.max(widthInches, smallest) / 2, y: Math.max(depthInches, smallest) / 2 };
}

function turnHandle(pieces: readonly TerrainPiece[], inchesPerPixel: number): Handle {
  const stemInches = STEM_PIXELS * inchesPerPixel;
  const [piece] = pieces;
  if (piece && pieces.length === 1) {
    const back = -halfBox(piece, inchesPerPixel).y;
    const at = outOfFrame(piece, { x: 0, y: back - stemInches });
    return { kind: 'turn', at, stem: outOfFrame(piece, { x: 0, y: -piece.depthInches / 2 }) };
  }
  const pivot = pivotOf(pieces);
  const top = boundsOf(pieces.flatMap(outlineOf))?.minY ?? pivot.y;
  return { kind: 'turn', at: { x: pivot.x, y: top - stemInches }, stem: pivot };
}

function resizeHandles(piece: TerrainPiece, inchesPerPixel: number): Handle[] {
  const half = halfBox(piece, inchesPerPixel);
  const [isWide, isDeep] = [piece.widthInches, piece.depthInches].map(
    (inches) => inches >= ROOMY_PIXELS * inchesPerPixel,
  );
  // A thin piece has only its sides to pull, and a tiny one only its corners.
  const grips = GRIPS.filter(({ x, y }) => (x && y ? isWide === isDeep : isWide || isDeep));
  return grips.map((grip) => {
    const clearance = isWalled(piece) && !(grip.x && grip.y) ? WALL_CLEARANCE_PIXELS * inchesPerPixel : 0;
    const at = outOfFrame(piece, { x: grip.x * (half.x + clearance), y: grip.y * (half.y + clearance) });
    return { kind: 'resize', grip, at };
  });
}

function cornerHandles(piece: TerrainPiece, inchesPerPixel: number): Handle[] {
  return [
    ...outlineOf(piece).map((at, index): Handle => ({ kind: 'corner', index, at })),
    ...edgesOfPiece(piece).flatMap((edge, index): Handle[] =>
      distanceBetween(...edge) < ROOMY_PIXELS * inchesPerPixel
        ? []
        : [{ kind: 'new-corner', index, at: pointAlong(...edge, 0.5) }],
    ),
  ];
}

function openingHandles(piece: TerrainPiece, inchesPerPixel: number): Handle[] {
  return piece.openings.flatMap((opening, index): Handle[] => {
    const [from, to] = spanOf(piece, opening);
    const middle: Handle = { kind: 'opening', index, at: pointAlong(from, to, 0.5) };
    if (opening.widthInches < ROOMY_PIXELS * inchesPerPixel) return [middle];
    return [
      middle,
      { kind: 'jamb', index, at: from, otherJamb: to },
      { kind: 'jamb', index, at: to, otherJamb: from },
    ];
  });
}

export function handlesOf(
  selected: readonly TerrainPiece[],
  editingCorners: boolean,
  inchesPerPixel: number,
): Handle[] {
  const unlocked = selected.filter(({ locked }) => !locked);
  const [piece] = unlocked;
  if (!piece) return [];
  const turn = turnHandle(unlocked, inchesPerPixel);
  if (selected.length > 1) return [turn];
  if (!editingCorners) {
    return [turn, ...resizeHandles(piece, inchesPerPixel), ...openingHandles(piece, inchesPerPixel)];
  }
  // A wall line is seldom out of this mode, so its doors stay within reach.
  const openings = piece.kind === 'wall-line' ? openingHandles(piece, inchesPerPixel) : [];
  return [...openings, ...cornerHandles(piece, inchesPerPixel)];
}

export function handleAt(handles: readonly Handle[], spot: Point, reachInches: number): Handle | undefined {
  return handles
    .filter(({ at }) => distanceBetween(at, spot) <= reachInches)
    .sort((first, second) => distanceBetween(first.at, spot) - distanceBetween(second.at, spot))[0];
}
