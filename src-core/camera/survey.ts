import { boundsOf } from '../geometry/bounds';
import { type Corners, mapCorners } from '../geometry/perspective';
import { distanceBetween, type Point } from '../geometry/point';
import type { Pixels } from '../pictures/straighten';
import { align, type Landmarks } from './alignment';
import type { CameraSetup } from './camera-model';
import { grown } from './cell-mask';
import { cellAt, cellsAround, type Framing } from './framing';
import { type Grey, greyPyramid } from './grey-pyramid';
import { pickLandmarks } from './landmarks';
import { type Warp, warped, warpGap } from './warp';

const SQUARES_ACROSS = 16;
/** How far a corner may go, as a share of the table's length, before figures would lean too differently. */
const MOST_SHIFT = { video: 0.12, still: 0.4 };
/** With fewer landmarks than this, they may all be figures, and may all move. */
const FEW_LANDMARKS = 24;
/** Once fewer agree, the table has changed enough to take them afresh. Only then can any drift creep in. */
const STALE_AGREEMENT = 0.6;
/** In pixels of a view. Less than this is the estimate's own noise. */
const LEAST_BUMP = 0.2;

/** The warp of a camera that has not moved. */
export function warpAtRest(corners: Corners): Warp {
  const { minX, minY, maxX, maxY } = boundsOf(corners)!;
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  return { middle, radius: Math.max(maxX - minX, maxY - minY) / 2, x: [], y: [] };
}

/** Keeps track of where the table is in the frame, by landmarks that it keeps for as long as it can. */
export class Survey {
  warp: Warp;
  private landmarks: Landmarks = [];
  private pyramid: Grey[];
  private agreement = 0;

  constructor(
    private readonly setup: CameraSetup,
    private readonly framing: Framing,
    first: Pixels,
    figures: readonly Point[],
  ) {
    this.warp = warpAtRest(setup.corners);
    this.pyramid = greyPyramid(first, 2 * this.warp.radius);
    this.renew(figures);
  }

  get corners(): Corners {
    return mapCorners(this.setup.corners, (corner) => warped(this.warp, corner));
  }

  /** A table so plain that failing to find it proves nothing. */
  get isPlain(): boolean {
    return (this.landmarks[0]?.length ?? 0) < FEW_LANDMARKS;
  }

  /** False if the table is not in the frame, or has moved too far. */
  find(frame: Pixels, isStill: boolean): boolean {
    const mostShift = isStill ? MOST_SHIFT.still : MOST_SHIFT.video;
    this.pyramid = greyPyramid(frame, 2 * this.warp.radius);
    const found = align(this.landmarks, this.pyramid, this.warp, !isStill);
    this.agreement = found?.agreement ?? 0;
    if (!found || (this.isPlain && found.agreement < STALE_AGREEMENT)) return false;
    const { corners } = this.setup;
    const { middle, radius } = this.warp;
    if (
      corners.some((corner) => distanceBetween(corner, warped(found.warp, corner)) > 2 * radius * mostShift)
    )
      return false;
    const probes = corners.map(({ x, y }) => ({ x: (3 * x + middle.x) / 4, y: (3 * y + middle.y) / 4 }));
    if (warpGap(found.warp, this.warp, probes) > LEAST_BUMP * this.framing.step) this.warp = found.warp;
    return true;
  }

  /** Call it when the last frame showed the whole table. Landmarks avoid the figures, which stand at these spots. */
  renew(figures: readonly Point[]): void {
    if (this.agreement >= STALE_AGREEMENT) return;
    const { framing, warp } = this;
    const taken = cellsAround(framing, figures, 2);
    const table = grown(framing.grid, framing.surface, 1);
    const worth = (at: Point): number => {
      const cell = cellAt(framing, at);
      return table[cell]! * (taken[cell] ? 0.05 : 1);
    };
    this.landmarks = this.pyramid.map((grey) => pickLandmarks(grey, warp, SQUARES_ACROSS, worth));
  }
}
