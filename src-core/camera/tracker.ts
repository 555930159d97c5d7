import type { Corners } from '../geometry/perspective';
import { distanceBetween, type Point } from '../geometry/point';
import type { Pixels, PixelSize } from '../pictures/straighten';
import type { CameraSetup } from './camera-model';
import { type Framing, framingOf } from './framing';
import { SettledViews } from './settled-views';
import type { KnownTable, Sighting } from './sighting';
import type { ViewCamera } from './silhouette';
import { SpotReader } from './spot-reader';
import type { ViewChange } from './view-change';

export interface Report {
  /** `waiting` for hands to leave or the view to settle; `lost` while the table cannot be recognised. */
  state: 'watching' | 'waiting' | 'lost';
  sighting?: Sighting;
  /** Where the table's corners now are, after a bump. */
  corners?: Corners;
}

/** In pixels. A smaller shift is corrected, but is not worth a new calibration. */
const LEAST_REPORTED_SHIFT = 0.75;

function viewCameraOf({ camera, origin, step, view }: Framing): ViewCamera {
  return {
    ...view,
    toPixel(spot, height) {
      const { x, y } = camera.toPixel(spot, height);
      return { x: (x - origin.x) / step, y: (y - origin.y) / step };
    },
    toTable: ({ x, y }, height) => camera.toTable({ x: origin.x + x * step, y: origin.y + y * step }, height),
  };
}

function spotsOf({ pieces }: KnownTable): Point[] {
  return pieces.filter((piece) => !piece.isOutOfSight).map((piece) => piece.position);
}

/** Follows one table through one camera. It counts frames and never reads the clock, and keeps no frame that it is given. */
export class Tracker {
  private readonly views: SettledViews;
  private readonly reader: SpotReader;
  private readonly size: PixelSize;
  private corners: Corners;

  constructor(setup: CameraSetup, first: Pixels, table: KnownTable) {
    const framing = framingOf(setup, first, table.pieces);
    this.reader = new SpotReader(viewCameraOf(framing), setup, table);
    this.views = new SettledViews(setup, framing, first, spotsOf(table), (views) =>
      this.reader.preview(views),
    );
    this.size = { width: first.width, height: first.height };
    this.corners = setup.corners;
  }

  /** The battle changed. This never makes the camera repeat a sighting. */
  know(table: KnownTable): void {
    this.views.know(spotsOf(table));
    this.reader.know(table);
  }

  /** The next frame of a video, at about five a second. */
  see(frame: Pixels): Report {
    return this.fits(frame) ? this.report(this.views.see(frame)) : { state: 'lost' };
  }

  /** A view that has already settled. */
  seeStill(frame: Pixels): Report {
    return this.fits(frame) ? this.report(this.views.seeStill(frame)) : { state: 'lost' };
  }

  /** The corners mean nothing in a frame of another size. */
  private fits({ width, height }: PixelSize): boolean {
    return width === this.size.width && height === this.size.height;
  }

  private report(change: ViewChange | null): Report {
    const report: Report = { state: this.views.state };
    const sighting = change && this.reader.read(change);
    if (sighting) report.sighting = sighting;
    const { corners } = this.views.survey;
    if (corners.some((corner, index) => distanceBetween(corner, this.corners[index]!) > LEAST_REPORTED_SHIFT))
      report.corners = this.corners = corners;
    return report;
  }
}
