import { clamp } from '../numbers';
import type { PixelSize } from '../pictures/straighten';
import type { Mask } from './cell-mask';
import { BLACK, type CellPairs, gainsOf } from './cell-pairs';
import type { Framing } from './framing';
import { fitSurface, quantile, type Surface, surfaceAt, type SurfaceSample, trustIn } from './surface';
import type { View } from './view-change';

/** How one channel's light has changed, in logarithms: by a gain for each cell, and by a curve over the old level. */
export interface ChannelLight {
  gains: Float32Array;
  curve: Surface;
}

const MOST_SAMPLES = 600;
/** In cells. Nothing narrower than the wide radius passes for light, and the narrow one may only trim the result. */
const [WIDE_RADIUS, NARROW_RADIUS, MOST_TRIM] = [8, 4, 0.07];

function fitRobustly(samples: SurfaceSample[], stiffness: number[], leastLimit: number): Surface {
  const values = samples.map(({ value }) => value);
  let surface: Surface = [quantile(values, 0.5)];
  for (let round = 0; round < 3; round++) {
    const errors = samples.map(({ u, v, value }) => Math.abs(value - surfaceAt(surface, u, v)));
    const limit = Math.max(leastLimit, 4 * quantile(errors, 0.5));
    samples.forEach((sample, index) => (sample.weight = trustIn(errors[index]!, limit)));
    surface = fitSurface(samples, stiffness);
  }
  return surface;
}

function someOf(mask: Mask): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell]) cells.push(cell);
  const count = Math.min(MOST_SAMPLES, cells.length);
  return Array.from({ length: count }, (_, each) => cells[Math.floor((each * cells.length) / count)]!);
}

/** The smooth part of the cells' gains: exposure, white balance and a distant lamp. No arm can pass for it. */
export function broadLight({ width, height }: PixelSize, gains: Float32Array, usable: Mask): Float32Array {
  const across = (cell: number): number => (2 * (cell % width)) / width - 1;
  const down = (cell: number): number => (2 * Math.floor(cell / width)) / height - 1;
  const samples = someOf(usable).map((cell) => ({
    u: across(cell),
    v: down(cell),
    value: gains[cell]!,
    weight: 1,
  }));
  const surface = fitRobustly(samples, [1e-6, 1, 1, 2, 2, 2], 0.08);
  return gains.map((_, cell) => surfaceAt(surface, across(cell), down(cell)));
}

/** Running medians along each line. NaN is passed over, and is the result where nothing else is near. */
function lineMedians(from: Float32Array, lines: number, length: number, radius: number): Float32Array {
  const turned = new Float32Array(from.length);
  const sorted = new Float32Array(2 * radius + 2);
  for (let line = 0; line < lines; line++) {
    let count = 0;
    for (let at = -radius; at < length; at++) {
      const leaving = at > radius ? from[line * length + at - radius - 1]! : NaN;
      if (!Number.isNaN(leaving)) {
        let place = 0;
        while (sorted[place] !== leaving) place++;
        for (count--; place < count; place++) sorted[place] = sorted[place + 1]!;
      }
      const entering = at + radius < length ? from[line * length + at + radius]! : NaN;
      if (!Number.isNaN(entering)) {
        let place = count++;
        for (; place > 0 && sorted[place - 1]! > entering; place--) sorted[place] = sorted[place - 1]!;
        sorted[place] = entering;
      }
      if (at >= 0) turned[at * lines + line] = count > radius / 2 ? sorted[count >> 1]! : NaN;
    }
  }
  return turned;
}

/** A median keeps a shadow's edge, and takes no notice of a figure. */
function localMedians({ width, height }: PixelSize, values: Float32Array, radius: number): Float32Array {
  const medians = lineMedians(lineMedians(values, height, width, radius), width, height, radius);
  return medians.map((median) => median || 0);
}

function curveAt(curve: Surface, level: number): number {
  return surfaceAt(curve, clamp(level / 128 - 1, -1, 1), 0);
}

/** Judged by the `usable` cells alone. */
export function lightOf({ grid, surface }: Framing, pairs: CellPairs, usable: Mask): ChannelLight[] {
  const onTable = usable.map((is, cell) => is & surface[cell]!);
  return [0, 1, 2].map((channel) => {
    const seen = gainsOf(pairs, channel);
    const broad = broadLight(grid, seen, onTable);
    const rest = seen.map((gain, cell) => (usable[cell] ? gain - broad[cell]! : NaN));
    const rough = localMedians(grid, rest, WIDE_RADIUS);
    // A camera's response is no straight line, so dark and light squares gain differently, and white may clip.
    const samples = someOf(onTable).map((cell) => ({
      u: pairs.before[3 * cell + channel]! / 128 - 1,
      v: 0,
      value: rest[cell]! - rough[cell]!,
      weight: 1,
    }));
    const curve = fitRobustly(samples, [1e-6, 1, 1, 1], 0.08);
    const curved = Float32Array.from({ length: 256 }, (_, level) => curveAt(curve, level));
    const level = rest.map(
      (gain, cell) => gain - curved[clamp(pairs.before[3 * cell + channel]! | 0, 0, 255)]!,
    );
    const wide = localMedians(grid, level, WIDE_RADIUS);
    const trims = localMedians(
      grid,
      level.map((gain, cell) => gain - wide[cell]!),
      NARROW_RADIUS,
    );
    const gains = broad.map((gain, cell) => gain + wide[cell]! + clamp(trims[cell]!, -MOST_TRIM, MOST_TRIM));
    return { gains, curve };
  });
}

/** From this level up, a pixel may have been any brighter. */
const CLIPPED = 246;

/** `before` as it would look in the light of `after`. */
export function relit({ grid, cellPixels }: Framing, before: View, after: View, light: ChannelLight[]): View {
  const { width, height } = before;
  const rgb = new Float32Array(before.rgb.length);
  const [was, is] = [before.rgb, after.rgb];
  const places = Float32Array.from({ length: width }, (_, x) =>
    clamp((x + 0.5) / cellPixels - 0.5, 0, grid.width - 1),
  );
  const black = BLACK;
  const line = new Float32Array(grid.width + 1);
  const factors = light.map(({ gains }) => gains.map(Math.exp));
  const levels = light.map(({ curve }) =>
    Float32Array.from({ length: 256 }, (_, level) => Math.exp(curveAt(curve, level))),
  );
  for (let y = 0; y < height; y++) {
    const place = clamp((y + 0.5) / cellPixels - 0.5, 0, grid.height - 1);
    const upper = Math.floor(place) * grid.width;
    const lower = Math.ceil(place) * grid.width;
    const down = place - Math.floor(place);
    for (let channel = 0; channel < 3; channel++) {
      const cells = factors[channel]!;
      const curved = levels[channel]!;
      for (let column = 0; column < grid.width; column++)
        line[column] = cells[upper + column]! + (cells[lower + column]! - cells[upper + column]!) * down;
      for (let x = 0, at = 3 * y * width + channel; x < width; x++, at += 3) {
        const column = places[x]! | 0;
        const factor = line[column]! + (line[column + 1]! - line[column]!) * (places[x]! - column);
        const level = was[at]!;
        const expected = (level + black) * curved[level | 0]! * factor - black;
        const least = level >= CLIPPED ? is[at]! : 0;
        rgb[at] = expected > 255 ? 255 : expected < least ? least : expected;
      }
    }
  }
  return { width, height, rgb };
}
