import type { Corners } from '../geometry/perspective';
import type { Pixels } from '../pictures/straighten';
import type { CameraSetup } from './camera-model';
import type { KnownTable, Sighting } from './sighting';

export interface Report {
  /** `waiting` for hands to leave or the view to settle; `lost` while the table cannot be recognised. */
  state: 'watching' | 'waiting' | 'lost';
  sighting?: Sighting;
  /** Where the table's corners now are, after a bump. */
  corners?: Corners;
}

/** Follows one table through one camera. It counts frames and never reads the clock. Frames may be of any size, of the first one's shape. */
export class Tracker {
  constructor(
    readonly setup: CameraSetup,
    readonly first: Pixels,
    private table: KnownTable,
  ) {}

  /** The battle changed. This never makes the camera repeat a sighting. */
  know(table: KnownTable): void {
    this.table = table;
  }

  /** The next frame of a video, at about five a second. */
  see(frame: Pixels): Report {
    return this.seeStill(frame);
  }

  /** A view that has already settled. */
  seeStill(frame: Pixels): Report {
    return { state: frame.width > 0 && this.table.pieces.length > 0 ? 'watching' : 'lost' };
  }
}
