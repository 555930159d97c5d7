import { z } from 'zod';
import { type Corners, mapCorners } from '../geometry/perspective';
import { distanceToPolygon, contains } from '../geometry/polygon';
import type { Pixels } from '../pictures/straighten';
import { align } from './alignment';
import type { CameraSetup } from './camera-model';
import { greyPyramid } from './grey-pyramid';
import { type Landmark, normalised, PATCH_SIDE, pickLandmarks } from './landmarks';
import { warpAtRest } from './survey';
import { warped, warpGap } from './warp';

const SQUARES_ACROSS = 9;
const BITS = PATCH_SIDE ** 2;

/** For each level, each landmark's x and y, and which of its pixels are lighter than its mean, as bits in hexadecimal. */
const fingerprintSchema = z.array(
  z.array(z.tuple([z.number(), z.number(), z.string().regex(/^[0-9a-f]{1,21}$/)])),
);

function packed({ at, patch }: Landmark): [number, number, string] {
  return [at.x, at.y, patch.reduceRight((bits, value) => 2n * bits + (value > 0 ? 1n : 0n), 0n).toString(16)];
}

function unpacked([x, y, digits]: [number, number, string]): Landmark {
  const bits = BigInt(`0x${digits}`);
  return {
    at: { x, y },
    patch: normalised(Float32Array.from({ length: BITS }, (_, bit) => Number((bits >> BigInt(bit)) & 1n))),
  };
}

/** A few kilobytes of text that say where the table's markings lay. It holds no colour or brightness. */
export function fingerprintOf({ corners }: CameraSetup, frame: Pixels): string {
  const warp = warpAtRest(corners);
  const levels = greyPyramid(frame, 2 * warp.radius).map((grey) =>
    pickLandmarks(grey, warp, SQUARES_ACROSS, (at) =>
      Number(contains(corners, at) || distanceToPolygon(corners, at) < 2 * grey.step),
    ),
  );
  return JSON.stringify(levels.map((landmarks) => landmarks.map(packed)));
}

function parsed(fingerprint: string): Landmark[][] | null {
  try {
    return fingerprintSchema.parse(JSON.parse(fingerprint)).map((level) => level.map(unpacked));
  } catch {
    return null;
  }
}

/** Where a remembered table's corners are in this frame, or null if it is not there. Start a new `Tracker` from them. */
export function findCorners({ corners }: CameraSetup, fingerprint: string, frame: Pixels): Corners | null {
  const atRest = warpAtRest(corners);
  const pyramid = greyPyramid(frame, 2 * atRest.radius);
  const landmarks = parsed(fingerprint);
  const found = landmarks?.length === pyramid.length && align(landmarks, pyramid, atRest);
  if (!found) return null;
  // Corners that hold are given back as they were, so that resuming often does not wear them away.
  if (warpGap(found.warp, atRest, corners) < pyramid[0]!.step) return corners;
  return mapCorners(corners, (corner) => warped(found.warp, corner));
}
