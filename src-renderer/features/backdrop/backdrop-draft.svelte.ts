import { type Corners, turnedRight } from '../../../src-core/geometry/perspective';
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
import type { TableSize } from '../../table/viewport';
import type { OpenedPicture } from '../../services/picture-worker';
import { chosenUnits } from '../../ui/units.svelte';

export type PictureKind = 'photo' | 'map';

function swapped({ widthInches, heightInches }: TableSize): TableSize {
  return { widthInches: heightInches, heightInches: widthInches };
}

/** A picture on its way to being a backdrop. Each kind keeps its handles while the other is tried. */
export class BackdropDraft {
  kind: PictureKind;
  corners: Corners;
  size: TableSize;
  scale: MapScale;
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

  get calibrated(): Calibrated {
    return this.kind === 'photo'
      ? calibratePhoto({ corners: this.corners, ...this.size }, chosenUnits())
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
    if (this.corners.some((corner) => this.startingCorners.includes(corner))) return false;
    return looksSwapped(this.picture, calibrated);
  }

  /** A handle may lie outside the picture, by as much as the picture's own size. */
  moveHandle(index: number, { x, y }: Point): void {
    const within = (pixels: number, side: number): number => clamp(pixels, -side, 2 * side);
    const to = { x: within(x, this.picture.width), y: within(y, this.picture.height) };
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
    if (this.kind === 'map') this.scale = scaleAcross(this.picture, this.unturnedSize.widthInches);
    else [this.corners, this.size, this.isPhotoSideways] = [this.startingCorners, this.unturnedSize, false];
  }
}
