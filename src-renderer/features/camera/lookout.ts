import { findCorners, fingerprintOf } from '../../../src-core/camera/fingerprint';
import { rehearse } from '../../../src-core/camera/rehearsal';
import type { KnownTable, Sighting } from '../../../src-core/camera/sighting';
import { type Report, Tracker } from '../../../src-core/camera/tracker';
import type { CameraCalibration } from '../../../src-core/formats/camera-settings';
import type { Corners } from '../../../src-core/geometry/perspective';
import { distanceBetween } from '../../../src-core/geometry/point';
import type { Pixels } from '../../../src-core/pictures/straighten';

export interface Outlook {
  state: Report['state'] | 'starting';
  sighting?: Sighting;
}

/** A view that never holds still, such as one with a television in it, is taken as it is after this many frames. */
const MOST_RESTLESS_FRAMES = 15;
const FRAMES_BETWEEN_SEARCHES = 10;
/** Within this the old corners stand, so that many checks cannot add up to a drift. */
const SAME_CORNER_PIXELS = 1.5;

/** Starts a tracker once the view is still and the table is where the calibration says, and keeps that up to date. */
export class Lookout {
  private tracker: Tracker | null = null;
  private waitedFrames = 0;
  private isLost = false;
  /** Corners that the player has only just placed need no check. They come with no fingerprint. */
  private isTrusted: boolean;

  constructor(
    public calibration: CameraCalibration,
    private table: KnownTable,
  ) {
    this.isTrusted = calibration.fingerprint === '';
  }

  know(table: KnownTable): void {
    this.table = table;
    this.tracker?.know(table);
  }

  /** While the players arrange the table. The next `see` takes it as it then stands. */
  rest(frame: Pixels): void {
    this.tracker = null;
    this.waitedFrames = 0;
    if (this.calibration.fingerprint === '') this.moveTo(this.calibration.corners, frame);
  }

  see(frame: Pixels, isStill: boolean): Outlook {
    if (!this.tracker) return { state: this.start(frame, isStill) };
    const { state, sighting, corners } = this.tracker.see(frame);
    if (corners) this.moveTo(corners, frame);
    return { state, sighting };
  }

  rehearse(frame: Pixels): void {
    rehearse(this.calibration, frame, this.table);
  }

  private start(frame: Pixels, isStill: boolean): Outlook['state'] {
    const waited = ++this.waitedFrames;
    if (this.isLost && waited < FRAMES_BETWEEN_SEARCHES) return 'lost';
    if (!isStill && waited < MOST_RESTLESS_FRAMES) return this.isLost ? 'lost' : 'starting';
    this.waitedFrames = 0;
    const { corners, fingerprint } = this.calibration;
    const found = this.isTrusted ? corners : findCorners(this.calibration, fingerprint, frame);
    this.isLost = found === null;
    if (!found) return 'lost';
    const hasMoved = found.some(
      (corner, at) => distanceBetween(corner, corners[at] ?? corner) > SAME_CORNER_PIXELS,
    );
    if (this.isTrusted || hasMoved) this.moveTo(found, frame);
    this.isTrusted = false;
    this.tracker = new Tracker(this.calibration, frame, this.table);
    return 'watching';
  }

  private moveTo(corners: Corners, frame: Pixels): void {
    const moved = { ...this.calibration, corners };
    this.calibration = { ...moved, fingerprint: fingerprintOf(moved, frame) };
  }
}
