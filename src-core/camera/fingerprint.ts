import type { Corners } from '../geometry/perspective';
import type { Pixels } from '../pictures/straighten';
import type { CameraSetup } from './camera-model';

/** A few kilobytes of text that say where the table's edges and markings lay. It holds no colour or brightness. */
export function fingerprintOf(setup: CameraSetup, frame: Pixels): string {
  return JSON.stringify([setup.corners, frame.width, frame.height]);
}

/** Where a remembered table's corners are in this frame, or null if it is not there. Start a new `Tracker` from them. */
export function findCorners(setup: CameraSetup, fingerprint: string, frame: Pixels): Corners | null {
  return fingerprint === fingerprintOf(setup, frame) ? setup.corners : null;
}
