import { bendThrough, bowOf, MOST_BEND, pointOnEdge } from '../../../src-core/geometry/lens';
import { cornerFault, type Corners, edgesOf, turnedRight } from '../../../src-core/geometry/perspective';
import type { Point } from '../../../src-core/geometry/point';
import { clamp } from '../../../src-core/numbers';
import {
  type Calibrated,
  calibrateMap,
  calibratePhoto,
  likelyCorners,
  looksSwapped,
  type MapScale,
  scaleAcross,
} from '../../../src-core/pictures/calibration';
import { estimateBend } from '../../../src-core/pictures/estimate-bend';
import type { TableSize } from '../../table/viewport';
import type { OpenedPicture } from '../../services/picture-worker';
import { chosenUnits } from '../../ui/units.svelte';

export type PictureKind = 'photo' | 'map';

/** An edge that runs near the picture's middle barely bows, so the least drag of it would warp the rest. */
const LEAST_BOW_SHARE = 0.015;

function swapped({ widthInches, heightInches }: TableSize): TableSize {
  return { widthInches: heightInches, heightInches: widthInches };
}

/** A picture on its way to being a backdrop. Each kind keeps its handles while the other is tried. */
export class BackdropDraft {
  kind: PictureKind;
  corners: Corners;
  size: TableSize;
  scale: MapScale;
  /** The lens's distortion, from the table's edges or from a drag of one. A drag overrules. */
  foundBend = $state<number | null>(null);
  draggedBend = $state<number | null>(null);
  private readonly startingCorners: Corners;
  private isPhotoSideways = false;

  constructor(
    readonly picture: OpenedPicture,
    kind: PictureKind,
    { widthInches, heightInches }: TableSize,
  ) {
    this.kind = $state(kind);
    this.startingCorners = likelyCorners(picture);
    this.corners = $state.raw(this.startingCorners);
    this.size = $state.raw({ widthInches, heightInches });
    this.scale = $state.raw(scaleAcross(picture, widthInches));
  }

  get handles(): readonly Point[] {
    return this.kind === 'photo' ? this.corners : this.scale.ends;
  }

  get bend(): number {
    return this.draggedBend ?? this.foundBend ?? 0;
  }

  /** Handles 4 to 7, with null for an edge that cannot show the lens's bend. */
  get edgeMiddles(): (Point | null)[] {
    const { picture, corners, bend } = this;
    if (this.kind !== 'photo' || cornerFault(corners)) return [];
    const leastBow = LEAST_BOW_SHARE * Math.hypot(picture.width, picture.height);
    return edgesOf(corners).map((edge) =>
      Math.abs(bowOf(picture, MOST_BEND, edge, 0.5)) < leastBow
        ? null
        : pointOnEdge(picture, bend, edge, 0.5),
    );
  }

  get calibrated(): Calibrated {
    return this.kind === 'photo'
      ? calibratePhoto({ corners: this.corners, ...this.size, bend: this.bend }, chosenUnits())
      : calibrateMap(this.picture, this.scale, chosenUnits());
  }

  /** The lengths as they go with handles that have not been turned. */
  get unturnedSize(): TableSize {
    return this.isPhotoSideways ? swapped(this.size) : this.size;
  }

  /** Judged only once all four handles have been placed. */
  get sizeLooksSwapped(): boolean {
    const { calibrated } = this;
    if (this.kind !== 'photo' || 'objection' in calibrated) return false;
    return this.areCornersPlaced && looksSwapped(this.picture, calibrated);
  }

  get areCornersPlaced(): boolean {
    return !this.corners.some((corner) => this.startingCorners.includes(corner));
  }

  /** Too slow for every move of a handle, so it is called when one is let go. */
  findBend(): void {
    const { picture, corners } = this;
    if (this.kind !== 'photo' || this.draggedBend !== null) return;
    const isReady = this.areCornersPlaced && !cornerFault(corners);
    this.foundBend = isReady ? estimateBend(picture.rough, corners, picture) : null;
  }

  /** A handle may lie outside the picture, by as much as the picture's own size. */
  moveHandle(index: number, { x, y }: Point): void {
    const within = (pixels: number, side: number): number => clamp(pixels, -side, 2 * side);
    const to = { x: within(x, this.picture.width), y: within(y, this.picture.height) };
    const edge = edgesOf(this.corners)[index - this.corners.length];
    if (edge) {
      this.draggedBend = bendThrough(this.picture, edge, to);
      return;
    }
    const moved: unknown = this.handles.with(index, to);
    if (this.kind === 'photo') this.corners = moved as Corners;
    else this.scale = { ...this.scale, ends: moved as MapScale['ends'] };
  }

  swapLengths(): void {
    this.size = swapped(this.size);
  }

  /** Each length stays with its edge of the real table. */
  turn(): void {
    if (this.kind === 'map') {
      this.scale = { ...this.scale, quarterTurns: (this.scale.quarterTurns + 1) % 4 };
      return;
    }
    this.corners = turnedRight(this.corners);
    this.size = swapped(this.size);
    this.isPhotoSideways = !this.isPhotoSideways;
  }

  resetHandles(): void {
    if (this.kind === 'map') {
      this.scale = scaleAcross(this.picture, this.unturnedSize.widthInches);
      return;
    }
    [this.corners, this.size, this.isPhotoSideways] = [this.startingCorners, this.unturnedSize, false];
    this.foundBend = this.draggedBend = null;
  }
}
