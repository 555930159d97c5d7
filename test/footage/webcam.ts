import type { Chance } from './chance';
import { cross, dot, length, minus, plus, type Spot, times, unit, type Vector } from './vectors';

interface Mounting {
  width: number;
  height: number;
  eye: Vector;
  /** The spot that it looks at. */
  aim: Vector;
  roll: number;
  focalPixels: number;
  /** Where the lens's axis meets the sensor, which is never quite the middle. */
  axis: Spot;
  /** Barrel distortion: a ray lies `1 + k1 r² + k2 r⁴` times as far out as its pixel, with r = 1 in the corners. */
  k1: number;
  k2: number;
}

/** The camera that takes the footage. It shares no code with the tracker's model of a camera, so their errors cannot cancel. */
export class Webcam {
  readonly forward: Vector;
  private readonly right: Vector;
  private readonly down: Vector;
  private readonly cornerSquared: number;

  constructor(readonly mounting: Mounting) {
    const { eye, aim, roll, width, height } = mounting;
    this.forward = unit(minus(aim, eye));
    const level = unit(minus([1, 0, 0], times(this.forward, this.forward[0])));
    this.right = plus(times(level, Math.cos(roll)), times(cross(level, this.forward), Math.sin(roll)));
    this.down = cross(this.right, this.forward);
    this.cornerSquared = (width ** 2 + height ** 2) / 4;
  }

  /** Writes the direction in which a pixel looks. */
  ray(x: number, y: number, into: Float64Array) {
    const { axis, focalPixels } = this.mounting;
    const across = x - axis.x;
    const below = y - axis.y;
    const scale = this.spread(across * across + below * below) / focalPixels;
    for (let each = 0; each < 3; each++)
      into[each] = this.forward[each] + (this.right[each] * across + this.down[each] * below) * scale;
  }

  pixel(point: Vector): Spot {
    const { axis, eye } = this.mounting;
    const offset = minus(point, eye);
    const scale = this.pixelsPerInch(point);
    const across = dot(offset, this.right) * scale;
    const below = dot(offset, this.down) * scale;
    let shrink = 1;
    for (let round = 0; round < 12; round++)
      shrink = (shrink + 1 / this.spread((across * across + below * below) * shrink * shrink)) / 2;
    return { x: axis.x + across * shrink, y: axis.y + below * shrink };
  }

  pixelsPerInch(point: Vector) {
    return this.mounting.focalPixels / Math.max(1, dot(minus(point, this.mounting.eye), this.forward));
  }

  /** After a knock, which both turns and shifts it. */
  bumped(chance: Chance) {
    const { eye, aim, roll } = this.mounting;
    const nudge = (share: number) => chance.around(share * length(minus(aim, eye)));
    return new Webcam({
      ...this.mounting,
      eye: plus(eye, [nudge(0.003), nudge(0.003), nudge(0.001)]),
      aim: plus(aim, [nudge(0.0075), nudge(0.0075), 0]),
      roll: roll + chance.around(0.006),
    });
  }

  private spread(pixelsSquared: number) {
    const out = pixelsSquared / this.cornerSquared;
    return 1 + out * (this.mounting.k1 + out * this.mounting.k2);
  }
}

export const tableCorners = (width: number, height: number): Vector[] => [
  [0, 0, 0],
  [width, 0, 0],
  [width, height, 0],
  [0, height, 0],
];

/** A camera put up by hand, `tiltDegrees` from straight down, with the table nearly filling its picture. */
export function mountWebcam(
  chance: Chance,
  [width, height]: number[],
  [wide, deep]: number[],
  tiltDegrees: number,
  bendsLines: boolean,
) {
  const tilt = ((tiltDegrees + chance.around(3)) * Math.PI) / 180;
  const distance = wide * chance.between(1, 1.25);
  const aim: Vector = [wide * (0.5 + chance.around(0.015)), deep * (0.5 + 0.12 * Math.sin(tilt)), 0];
  const bend = bendsLines ? 1 : 0;
  const mounting = {
    width,
    height,
    aim,
    eye: plus(aim, [chance.around(wide / 16), distance * Math.sin(tilt), distance * Math.cos(tilt)]),
    roll: chance.around(0.025),
    axis: { x: width * (0.5 + chance.around(0.006)), y: height * (0.5 + chance.around(0.006)) },
    k1: bend * chance.between(0.02, 0.12),
    k2: bend * chance.between(0, 0.02),
  };
  const margin = height * chance.between(0.035, 0.06);
  for (let focalPixels = width * 2; ; focalPixels *= 0.99) {
    const webcam = new Webcam({ ...mounting, focalPixels });
    const corners = tableCorners(wide, deep).map((corner) => webcam.pixel(corner));
    if (corners.every(({ x, y }) => Math.min(x, y, width - x, height - y) > margin)) return webcam;
  }
}
