import { bearingDegrees, distanceBetween, type Point, stepToward } from '../geometry/point';
import type { Evidence } from './evidence';
import { areaOf, fitOf, type Look } from './look';
import { type Pose, silhouetteOf, type Speck, type ViewCamera } from './silhouette';

export interface Fit {
  pose: Pose;
  specks: Speck[];
  score: number;
  /** Scenery hides the rest of the piece, and `specks` is only what shows. */
  isCut?: boolean;
}

/** From a counter to a chess king, in widths of the base. */
const HEIGHTS = [0.15, 0.5, 0.9, 1.3, 1.7, 2.2, 2.8, 3.5];
/** In log odds a pixel, for a whole base's width. */
const STRAYING = 1.5;
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
] as const;

function best(fits: Fit[]): Fit {
  return fits.reduce((leader, fit) => (fit.score > leader.score ? fit : leader));
}

/** Fits one piece's silhouette to one view. */
export class PoseFitter {
  constructor(
    private readonly camera: ViewCamera,
    private readonly evidence: Evidence,
    private readonly look: Look | null,
    private readonly cut?: (specks: Speck[], pose: Pose) => Speck[],
  ) {}

  at(pose: Pose): Fit {
    const whole = silhouetteOf(this.camera, pose);
    const specks = this.cut?.(whole, pose) ?? whole;
    return { pose, specks, score: fitOf(this.evidence, specks, this.look) };
  }

  /** Climbs to the best place within `reach` inches, to a fraction of a pixel. */
  slide(pose: Pose, reach: number): Fit {
    const { camera, evidence, look } = this;
    const { specks, score } = this.at(pose);
    const start = camera.toPixel(pose.at);
    const spotAt = (dx: number, dy: number): Point => camera.toTable({ x: start.x + dx, y: start.y + dy });
    const scores = new Map([[0, score]]);
    function scoreAt(dx: number, dy: number): number {
      const key = dy * 2 * camera.width + dx;
      const found = scores.get(key) ?? fitOf(evidence, specks, look, dx, dy);
      scores.set(key, found);
      return found;
    }
    let [x, y] = [0, 0];
    for (let step = Math.ceil(Math.sqrt(specks.length) / 10); step >= 1;) {
      const better = AROUND.find(
        ([dx, dy]) =>
          scoreAt(x + dx * step, y + dy * step) > scoreAt(x, y) &&
          distanceBetween(spotAt(x + dx * step, y + dy * step), pose.at) <= reach,
      );
      if (better) [x, y] = [x + better[0] * step, y + better[1] * step];
      else step >>= 1;
    }
    function peak(low: number, high: number): number {
      const middle = scoreAt(x, y);
      return middle > low && middle > high ? (high - low) / (2 * (2 * middle - low - high)) : 0;
    }
    return this.at({
      ...pose,
      at: spotAt(
        x + peak(scoreAt(x - 1, y), scoreAt(x + 1, y)),
        y + peak(scoreAt(x, y - 1), scoreAt(x, y + 1)),
      ),
    });
  }

  /** Finds the height as well. From overhead all heights look alike, so the present one is kept unless another is clearly better. */
  measure(pose: Pose, reach: number, isStated = false): Fit {
    const area = isStated ? areaOf(silhouetteOf(this.camera, pose)) : 0;
    const fitAs = (heightInches: number): Fit => {
      const fit = this.slide({ ...pose, heightInches }, reach);
      // A base the colour of the mat lets a squat shape fit the body alone, but only by straying from the stated spot.
      const stray = distanceBetween(fit.pose.at, pose.at) / pose.baseInches;
      return { ...fit, score: fit.score - STRAYING * area * stray ** 2 };
    };
    const present = fitAs(pose.heightInches);
    const other = best(HEIGHTS.map((height) => fitAs(height * pose.baseInches)));
    return other.score > present.score + 0.03 * present.specks.length ? other : present;
  }

  /** The best fit if a wall or a roof, whose edge may run any way but across the head, hides part of the base. */
  peek(pose: Pose): Fit {
    const { camera, evidence, look } = this;
    const head = camera.toTable(camera.toPixel(pose.at, 1));
    const fits = [-75, -35, 0, 35, 75].flatMap((turn) =>
      [-0.15, 0.15].map((depth) => {
        const degrees = bearingDegrees(pose.at, head) + turn;
        const fitter = new PoseFitter(camera, evidence, look, (specks, { at, baseInches }) => {
          const edge = stepToward(at, degrees, depth * baseInches);
          const [from, to] = [camera.toPixel(edge), camera.toPixel(stepToward(edge, degrees + 90, 1))];
          return specks.filter(
            ({ x, y }) => (x + 0.5 - from.x) * (to.y - from.y) > (y + 0.5 - from.y) * (to.x - from.x),
          );
        });
        return fitter.slide(pose, 0.8 * pose.baseInches);
      }),
    );
    return { ...best(fits), isCut: true };
  }

  /** The best pose lying down near a spot. */
  lay(pose: Pose): Fit {
    const turns = Array.from({ length: 12 }, (_, turn) => turn * 30);
    const starts = turns.flatMap((lyingDegrees) =>
      [0, 0.4].map((shift) =>
        this.at({ ...pose, lyingDegrees, at: stepToward(pose.at, lyingDegrees, shift * pose.baseInches) }),
      ),
    );
    const leaders = starts.sort((one, other) => other.score - one.score).slice(0, 5);
    return best(leaders.map((fit) => this.slide(fit.pose, pose.baseInches)));
  }

  /** The few best places among `pixels`, a base or so apart. */
  search(pose: Pose, pixels: readonly Point[], count: number): Fit[] {
    const { camera, evidence, look } = this;
    const stamps = new Map<number, { specks: Speck[]; from: Point }>();
    const tries = pixels.map((pixel) => {
      const at = camera.toTable(pixel);
      // The lean hardly differs over a few inches, so one silhouette serves them all.
      const key = Math.round(at.x / pose.baseInches / 3) * 4096 + Math.round(at.y / pose.baseInches / 3);
      const stamp = stamps.get(key) ?? { specks: silhouetteOf(camera, { ...pose, at }), from: pixel };
      stamps.set(key, stamp);
      const { specks, from } = stamp;
      return {
        at,
        score:
          fitOf(
            evidence,
            specks,
            look,
            pixel.x - from.x,
            pixel.y - from.y,
            Math.ceil(specks.length / 120) | 1,
          ) / specks.length,
      };
    });
    const peaks: Point[] = [];
    for (const { at, score } of tries.sort((one, other) => other.score - one.score)) {
      // The best place gets a closer look on less, since the piece may be half hidden there.
      if (score < (peaks.length === 0 ? -0.6 : -0.3) || peaks.length === count) break;
      if (peaks.every((peak) => distanceBetween(peak, at) > 0.8 * pose.baseInches)) peaks.push(at);
    }
    return peaks.map((at) => this.slide({ ...pose, at }, 0.45 * pose.baseInches));
  }
}
