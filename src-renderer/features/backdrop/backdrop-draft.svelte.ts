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

/** A picture on its way to being a backdrop. Each kind keeps its handles while the other is tried. */
export class BackdropDraft {
  kind: PictureKind;
  corners: Corners;
  size: TableSize;
  scale: MapScale;
  private readonly startingCorners: Corners;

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

  turn(): void {
    if (this.kind === 'photo') this.corners = turnedRight(this.corners);
    else this.scale = { ...this.scale, quarterTurns: (this.scale.quarterTurns + 1) % 4 };
  }

  resetHandles(): void {
    if (this.kind === 'photo') this.corners = this.startingCorners;
    else this.scale = scaleAcross(this.picture, this.size.widthInches);
  }
}
