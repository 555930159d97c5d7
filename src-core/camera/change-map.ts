import { clamp } from '../numbers';
import type { Mask } from './cell-mask';
import type { CellPairs } from './cell-pairs';
import type { Framing } from './framing';
import { type ChannelLight, lightOf, relit } from './light';
import { quantile } from './surface';
import type { View, ViewChange } from './view-change';

/** Pixels are sorted by the slope of brightness through them, in these steps, and each sort has its own noise. */
const SLOPES = [0, 2, 4, 8, 16, 32, 64];
const MOST_SAMPLES = 20_000;
/** The least that is allowed for: in levels, as a share of the brightness, and in pixels of misalignment. */
const LEAST = { noise: 1, colourNoise: 0.7, share: 0.012, shift: 0.12 };
/** Where a lamp or a shadow has come, this share of its strength may be wrongly matched. */
const LIGHT_SLIP = 0.12;

function slopeAt(rgb: Float32Array, at: number, line: number): number {
  return (Math.abs(rgb[at + 4]! - rgb[at - 2]!) + Math.abs(rgb[at + 1 + line]! - rgb[at + 1 - line]!)) / 2;
}

/** For each whole slope from 0 to 255, the variance of the difference in brightness and in colour. */
function measureNoise(
  framing: Framing,
  before: View,
  after: View,
  usable: Mask,
): { bright: Float32Array; colour: Float32Array } {
  const { view, grid, cellPixels, surface } = framing;
  const sorts = SLOPES.map(() => ({ bright: [] as number[], colour: [] as number[] }));
  const every = Math.max(1, Math.round(Math.sqrt((view.width * view.height) / MOST_SAMPLES)));
  const [was, is] = [before.rgb, after.rgb];
  for (let y = 1; y < view.height - 1; y += every) {
    for (let x = 1 + (y % every); x < view.width - 1; x += every) {
      const cell = Math.floor(y / cellPixels) * grid.width + Math.floor(x / cellPixels);
      if (!usable[cell] || !surface[cell]) continue;
      const at = 3 * (y * view.width + x);
      // An edge that only one view has is a change, and must not excuse itself.
      const slope = Math.min(slopeAt(was, at, 3 * view.width), slopeAt(is, at, 3 * view.width));
      const sort = sorts[SLOPES.findLastIndex((least) => slope >= least)]!;
      const [red, green, blue] = [is[at]! - was[at]!, is[at + 1]! - was[at + 1]!, is[at + 2]! - was[at + 2]!];
      sort.bright.push(Math.abs(red + green + blue) / 3);
      sort.colour.push(Math.sqrt(((red - green) ** 2 + (blue - green) ** 2) / 8));
    }
  }
  const table = (kind: 'bright' | 'colour', least: number, shift: number): Float32Array => {
    let last = least;
    const deviations = sorts.map((sort, index) => {
      // Seven in ten of a normal error lie within its deviation. A rare sort may be all moved figures, hence the cap.
      const measured = sort[kind].length >= 60 ? quantile(sort[kind], 0.7) : last;
      return (last =
        index === 0 ? Math.max(least, measured) : clamp(measured, last, last + 0.5 * SLOPES[index]!));
    });
    return Float32Array.from({ length: 256 }, (_, slope) => {
      const deviation = deviations[SLOPES.findLastIndex((from) => slope >= from)]!;
      return deviation ** 2 + (shift * slope) ** 2;
    });
  };
  return {
    bright: table('bright', LEAST.noise, LEAST.shift),
    colour: table('colour', LEAST.colourNoise, LEAST.shift / 2),
  };
}

/** How much more one part of the table has brightened than another, as a logarithm. Exposure alone gives 0. */
function unevennessOf({ surface }: Framing, light: ChannelLight[]): number {
  const gains = light[1]!.gains.filter((_, cell) => surface[cell] && cell % 7 === 0);
  return quantile(gains, 0.9) - quantile(gains, 0.1);
}

/** For each cell, the share of its brightness by which the light may be wrongly matched. */
function lightSlips({ grid, surface }: Framing, light: ChannelLight[]): Float32Array {
  const slips = new Float32Array(surface.length).fill(LEAST.share);
  for (const { gains } of light) {
    const usual = quantile(
      gains.filter((_, cell) => surface[cell] && cell % 7 === 0),
      0.5,
    );
    for (let cell = 0; cell < slips.length; cell++) {
      const own = gains[cell]!;
      const steepest = Math.max(
        Math.abs((gains[cell + 1] ?? own) - (gains[cell - 1] ?? own)),
        Math.abs((gains[cell + grid.width] ?? own) - (gains[cell - grid.width] ?? own)),
      );
      slips[cell] = Math.max(slips[cell]!, LIGHT_SLIP * Math.abs(own - usual) + 0.3 * steepest);
    }
  }
  return slips;
}

/** Compares two aligned views. Under the `hidden` cells, `after` is overwritten with what was last seen there. */
export function compareViews(
  framing: Framing,
  last: View,
  after: View,
  pairs: CellPairs,
  hidden: Mask,
): ViewChange & { relighting: number } {
  const { view, grid, cellPixels } = framing;
  const usable = hidden.map((is) => 1 - is);
  const light = lightOf(framing, pairs, usable);
  const before = relit(framing, last, after, light);
  const { bright, colour } = measureNoise(framing, before, after, usable);
  const slips = lightSlips(framing, light);
  const change = new Float32Array(view.width * view.height);
  const covered = new Uint8Array(change.length);
  const [was, is, line] = [before.rgb, after.rgb, 3 * view.width];
  for (let y = 0, pixel = 0; y < view.height; y++) {
    const isInner = y > 0 && y < view.height - 1;
    for (let x = 0, cell = Math.floor(y / cellPixels) * grid.width; x < view.width; cell++) {
      const slip = slips[cell]!;
      for (const end = Math.min(view.width, x + cellPixels); x < end; x++, pixel++) {
        const at = 3 * pixel;
        if (isInner && x > 0 && x < view.width - 1) {
          const slope = Math.min(slopeAt(was, at, line), slopeAt(is, at, line)) | 0;
          const red = is[at]! - was[at]!;
          const green = is[at + 1]! - was[at + 1]!;
          const blue = is[at + 2]! - was[at + 2]!;
          const unsure = (slip * (was[at + 1]! + 30)) ** 2;
          const inBrightness = (red + green + blue) ** 2 / 9 / (bright[slope]! + unsure);
          const inColour = ((red - green) ** 2 + (blue - green) ** 2) / 8 / (colour[slope]! + unsure / 6);
          change[pixel] = Math.sqrt((inBrightness + inColour) / 2);
        }
      }
    }
  }
  const views = {
    relighting: unevennessOf(framing, light),
    before,
    after,
    change,
    covered,
    noise: Math.sqrt(bright[0]! + colour[0]!),
  };
  coverCells(framing, views, hidden);
  return views;
}

/** Puts back in `after` what was last seen in these cells. */
export function coverCells({ view, grid, cellPixels }: Framing, views: ViewChange, cells: Mask): void {
  for (let y = 0; y < view.height; y++) {
    const first = Math.floor(y / cellPixels) * grid.width;
    for (let column = 0; column < grid.width; column++) {
      if (!cells[first + column]) continue;
      const start = y * view.width + column * cellPixels;
      while (column + 1 < grid.width && cells[first + column + 1]) column++;
      const end = y * view.width + Math.min(view.width, (column + 1) * cellPixels);
      views.covered.fill(1, start, end);
      views.change.fill(0, start, end);
      views.after.rgb.set(views.before.rgb.subarray(3 * start, 3 * end), 3 * start);
    }
  }
}
