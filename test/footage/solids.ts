import { cross, dot, length, minus, plus, type Spot, times, unit, type Vector } from './vectors';

export type Colour = [number, number, number];
/** One colour, or the colour at a point of the unit shape. */
export type Paint = Colour | ((x: number, y: number, z: number) => Colour);
type Axes = [Vector, Vector, Vector];
type Shape = 'ball' | 'box' | 'drum';

/** A shape that spans -1 to 1, stretched along three axes. */
export class Solid {
  /** Takes an offset from the middle into the unit shape, row by row. */
  readonly inward: Float64Array;
  readonly thinnest: number;

  constructor(
    readonly shape: Shape,
    readonly middle: Vector,
    readonly axes: Axes,
    readonly paint: Paint,
  ) {
    const [a, b, c] = axes;
    const volume = dot(a, cross(b, c));
    this.inward = Float64Array.from(
      [...cross(b, c), ...cross(c, a), ...cross(a, b)],
      (each) => each / volume,
    );
    this.thinnest = Math.min(...axes.map(length));
  }

  /** A line and a radius that between them hold the whole solid. */
  bounds() {
    const [long, wide, thin] = this.axes.toSorted((a, b) => length(b) - length(a));
    const radius =
      this.shape === 'ball' ? length(wide) : Math.max(length(plus(wide, thin)), length(minus(wide, thin)));
    return { from: minus(this.middle, long), to: plus(this.middle, long), radius };
  }

  /** How far along the ray it is met, or Infinity. */
  hit(from: Float64Array, along: Float64Array) {
    this.enter(from, along);
    const x = RAY[0],
      y = RAY[1],
      z = RAY[2],
      dx = RAY[3],
      dy = RAY[4],
      dz = RAY[5];
    let near = -Infinity;
    let far = Infinity;
    if (this.shape === 'box') {
      near = Math.max(Math.min((-1 - x) / dx, (1 - x) / dx), Math.min((-1 - y) / dy, (1 - y) / dy));
      far = Math.min(Math.max((-1 - x) / dx, (1 - x) / dx), Math.max((-1 - y) / dy, (1 - y) / dy));
    } else {
      const round = this.shape === 'ball' ? 1 : 0;
      const a = dx * dx + dy * dy + round * dz * dz;
      const b = x * dx + y * dy + round * z * dz;
      const inside = b * b - a * (x * x + y * y + round * z * z - 1);
      if (inside < 0) return Infinity;
      if (a > 0) {
        near = (-b - Math.sqrt(inside)) / a;
        far = (-b + Math.sqrt(inside)) / a;
      }
    }
    if (this.shape !== 'ball') {
      near = Math.max(near, Math.min((-1 - z) / dz, (1 - z) / dz));
      far = Math.min(far, Math.max((-1 - z) / dz, (1 - z) / dz));
    }
    return near <= far && near > 0 ? near : Infinity;
  }

  /** The share of a light that gets past. A rounded solid's shadow softens with distance. */
  letsPast(from: Float64Array, along: Float64Array) {
    if (this.shape !== 'ball') return this.hit(from, along) === Infinity ? 1 : 0;
    this.enter(from, along);
    const x = RAY[0],
      y = RAY[1],
      z = RAY[2],
      dx = RAY[3],
      dy = RAY[4],
      dz = RAY[5];
    const nearest = -(x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz);
    if (nearest <= 0) return 1;
    const miss = Math.sqrt((x + dx * nearest) ** 2 + (y + dy * nearest) ** 2 + (z + dz * nearest) ** 2);
    const penumbra = Math.min(WIDEST_PENUMBRA, (0.07 * nearest) / this.thinnest + 0.05);
    return Math.max(0, Math.min(1, 0.5 + (miss - 1) / (2 * penumbra)));
  }

  /** The colour at a point of the surface. Its normal is written to `normal`. */
  surface(at: Float64Array, normal: Float64Array): Colour {
    this.enter(at, at);
    let x = RAY[0],
      y = RAY[1],
      z = RAY[2];
    const colour = typeof this.paint === 'function' ? this.paint(x, y, z) : this.paint;
    if (this.shape !== 'ball') {
      if (Math.abs(z) > 0.9999) x = y = 0;
      else z = 0;
      if (this.shape === 'box' && Math.abs(x) > Math.abs(y)) y = 0;
      else if (this.shape === 'box') x = 0;
    }
    const m = this.inward;
    for (let axis = 0; axis < 3; axis++) normal[axis] = m[axis] * x + m[3 + axis] * y + m[6 + axis] * z;
    const size = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
    for (let axis = 0; axis < 3; axis++) normal[axis] /= size;
    return colour;
  }

  private enter(from: Float64Array, along: Float64Array) {
    const m = this.inward;
    const x = from[0] - this.middle[0],
      y = from[1] - this.middle[1],
      z = from[2] - this.middle[2];
    for (let row = 0; row < 3; row++) {
      RAY[row] = m[row * 3] * x + m[row * 3 + 1] * y + m[row * 3 + 2] * z;
      RAY[row + 3] = m[row * 3] * along[0] + m[row * 3 + 1] * along[1] + m[row * 3 + 2] * along[2];
    }
  }
}

/** The ray inside the unit shape. It is shared, because millions are cast. */
const RAY = new Float64Array(6);
/** As a share of the solid's radius. */
export const WIDEST_PENUMBRA = 0.6;

export const upright = (shape: Shape, middle: Vector, [x, y, z]: Vector, paint: Paint) =>
  new Solid(
    shape,
    middle,
    [
      [x, 0, 0],
      [0, y, 0],
      [0, 0, z],
    ],
    paint,
  );

export function limb(from: Vector, to: Vector, radius: number, paint: Paint) {
  const half = times(minus(to, from), 0.5);
  const side = unit(cross(half, [0.01, 0.02, 1]));
  const axes: Axes = [times(half, 1.3), times(side, radius), times(unit(cross(half, side)), radius)];
  return new Solid('ball', plus(from, half), axes, paint);
}

/** A model tipped forward by `tip`, turned to `heading`, and put down at a spot. */
export function placed(model: Solid[], at: Spot, heading: number, lift = 0, tip = 0) {
  const turned = ([x, y, z]: Vector): Vector => {
    const forward = x * Math.cos(tip) + z * Math.sin(tip);
    return [
      forward * Math.cos(heading) - y * Math.sin(heading),
      forward * Math.sin(heading) + y * Math.cos(heading),
      z * Math.cos(tip) - x * Math.sin(tip),
    ];
  };
  return model.map(
    ({ shape, middle, axes, paint }) =>
      new Solid(shape, plus(turned(middle), [at.x, at.y, lift]), axes.map(turned) as Axes, paint),
  );
}
