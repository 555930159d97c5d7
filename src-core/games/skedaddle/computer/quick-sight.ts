import { roundBase } from '../../../geometry/base';
import type { Point } from '../../../geometry/point';
import {
  type Barrier,
  barriersOf,
  isWithin,
  type SightRules,
  standsWithin,
} from '../../../table/sight-barriers';
import { isWalled, type TerrainPiece } from '../../../table/terrain';

/** A target's cover is kept as its place in this list. */
export const COVERS = ['none', 'soft', 'hard', 'blocked'] as const;
export const [OPEN, SOFT, HARD, BLOCKED] = [0, 1, 2, 3];

interface Face {
  barrier: Barrier & { segment: readonly [Point, Point] };
  isOpaque: boolean;
  cover: number;
}

interface Screen {
  piece: TerrainPiece;
  radiusInches: number;
  faces: Face[];
}

/** What a base at some point touches, and stands amid. */
export interface Standpoint extends Point {
  touched: Set<unknown> | null;
  amid: TerrainPiece | undefined;
}

/** The looker has three eyes across the base. Each sees ten marks across the target's, as ten bits of one number. */
const [EYES, MARKS] = [3, 10];
const EVERY_MARK = 2 ** MARKS - 1;
const EVERY_LINE = 2 ** (EYES * MARKS) - 1;
const HAIR = 1e-4;

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left > 0; left &= left - 1) count++;
  return count;
}

/** The lines that a face cuts. Its ends are shares of the way to the target, and radii to one side. */
function shadowOf(share0: number, side0: number, share1: number, side1: number): number {
  let bits = 0;
  for (let eye = 0; eye < EYES; eye++) {
    const from = (eye - 1) * 0.97;
    const one = from + (side0 - from) / share0;
    const other = from + (side1 - from) / share1;
    const first = Math.max(0, Math.ceil(((Math.min(one, other) + 1) * MARKS) / 2 - 0.5));
    const last = Math.min(MARKS - 1, Math.floor(((Math.max(one, other) + 1) * MARKS) / 2 - 0.5));
    if (first <= last) bits |= ((1 << (last + 1)) - (1 << first)) << (eye * MARKS);
  }
  return bits;
}

/** An estimate of sight and cover between figures on foot, many times quicker than the rule. */
export class QuickSight {
  private readonly screens: Screen[];

  constructor(
    terrain: readonly TerrainPiece[],
    private readonly rules: SightRules,
    private readonly baseInches: number,
  ) {
    const faceOf = (barrier: Barrier): Face[] => {
      if (!('segment' in barrier)) return [];
      const reaches = (inches: number): boolean =>
        barrier.bottomInches <= inches && inches <= barrier.topInches;
      const isOpaque = barrier.piece.sight === 'blocks' && reaches(rules.eyeHeightInches);
      const cover = isOpaque || reaches(rules.coverHeightInches) ? COVERS.indexOf(barrier.piece.cover) : OPEN;
      return isOpaque || cover > OPEN ? [{ barrier, isOpaque, cover }] : [];
    };
    this.screens = terrain
      .map((piece) => ({
        piece,
        radiusInches: (Math.hypot(piece.widthInches, piece.depthInches) + baseInches) / 2,
        faces: barriersOf(piece, rules).flatMap(faceOf),
      }))
      .filter(({ faces }) => faces.length > 0);
  }

  standpointAt({ x, y }: Point): Standpoint {
    const base = roundBase({ x, y }, this.baseInches);
    const { touchingCoverInches } = this.rules;
    const near = this.screens
      .filter(
        ({ piece: { centre }, radiusInches }) => Math.hypot(centre.x - x, centre.y - y) <= radiusInches + 1,
      )
      .flatMap(({ faces }) => faces.map(({ barrier }) => barrier));
    const touched = near
      .filter(({ segment }) => isWithin(base, segment, touchingCoverInches))
      .map(({ wall, piece }) => wall ?? piece);
    const amid = near.find((barrier) => !isWalled(barrier.piece) && standsWithin(base, barrier))?.piece;
    return { x, y, touched: touched.length > 0 ? new Set(touched) : null, amid };
  }

  coverBetween(from: Standpoint, to: Standpoint): number {
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const inches = Math.sqrt(runX * runX + runY * runY);
    if (inches < HAIR) return OPEN;
    const [alongX, alongY, radius] = [runX / inches, runY / inches, this.baseInches / 2];
    let [opaque, hard, soft] = [0, 0, 0];
    for (const { piece, radiusInches, faces } of this.screens) {
      const offX = piece.centre.x - from.x;
      const offY = piece.centre.y - from.y;
      const along = offX * alongX + offY * alongY;
      if (Math.abs(offY * alongX - offX * alongY) > radiusInches) continue;
      if (along < -radiusInches || along > inches + radiusInches) continue;
      for (const { barrier, isOpaque, cover } of faces) {
        const start = barrier.segment[0];
        const end = barrier.segment[1];
        const side0 = ((start.y - from.y) * alongX - (start.x - from.x) * alongY) / radius;
        const side1 = ((end.y - from.y) * alongX - (end.x - from.x) * alongY) / radius;
        if ((side0 > 1 && side1 > 1) || (side0 < -1 && side1 < -1)) continue;
        const share0 = ((start.x - from.x) * alongX + (start.y - from.y) * alongY) / inches;
        const share1 = ((end.x - from.x) * alongX + (end.y - from.y) * alongY) / inches;
        if ((share0 < HAIR && share1 < HAIR) || (share0 > 1 && share1 > 1)) continue;
        const kept0 = Math.min(1, Math.max(HAIR, share0));
        const kept1 = Math.min(1, Math.max(HAIR, share1));
        const slope = share0 === share1 ? 0 : (side1 - side0) / (share1 - share0);
        const lines = shadowOf(
          kept0,
          side0 + slope * (kept0 - share0),
          kept1,
          side1 + slope * (kept1 - share1),
        );
        if (isOpaque && piece !== from.amid && piece !== to.amid) opaque |= lines;
        if (opaque === EVERY_LINE) return BLOCKED;
        if (piece === from.amid || from.touched?.has(barrier.wall ?? piece)) continue;
        if (cover === HARD) hard |= lines;
        if (cover > OPEN) soft |= lines;
      }
    }
    return this.leastCover(opaque, hard, soft);
  }

  private leastCover(opaque: number, hard: number, soft: number): number {
    const hiddenMarks = (this.rules.partlyHiddenPercent / 100) * MARKS;
    let least = BLOCKED;
    for (let shift = 0; shift < EYES * MARKS; shift += MARKS) {
      if (((opaque >> shift) & EVERY_MARK) === EVERY_MARK) continue;
      if (bitCount((soft >> shift) & EVERY_MARK) < hiddenMarks) return OPEN;
      least = Math.min(least, bitCount((hard >> shift) & EVERY_MARK) < hiddenMarks ? SOFT : HARD);
    }
    return least;
  }
}
