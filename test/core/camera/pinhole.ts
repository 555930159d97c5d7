import type { CameraSetup } from '../../../src-core/camera/camera-model';
import { mapCorners } from '../../../src-core/geometry/perspective';
import type { Point } from '../../../src-core/geometry/point';

export const FULL_HD = { width: 1920, height: 1080 };

/** A camera `inches` from the middle of a 48" by 36" table, tipped `degrees` from overhead towards its bottom edge. */
export function pinhole(degrees: number, inches: number, focal: number) {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const see = ({ x, y }: Point, height = 0) => {
    const depth = inches - (y - 18) * sine - height * cosine;
    return {
      x: 960 + (focal * (x - 24)) / depth,
      y: 540 + (focal * ((y - 18) * cosine - height * sine)) / depth,
    };
  };
  const corners = mapCorners(
    [
      { x: 0, y: 0 },
      { x: 48, y: 0 },
      { x: 48, y: 36 },
      { x: 0, y: 36 },
    ],
    (corner) => see(corner),
  );
  const setup: CameraSetup = { widthInches: 48, heightInches: 36, corners };
  return { see, setup };
}
