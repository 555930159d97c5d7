import { clamp } from '../numbers';
import { countsAround, type Mask } from './cell-mask';
import type { Framing } from './framing';
import { quantile } from './surface';

/** A cell has changed if it differs by this share of its brightness, and by so many deviations of the noise. */
const LEAST_SHARE = 0.025;
const NOISES = 4;
/** In levels. The cap lets a change of the whole picture show. */
const NOISE = { least: 0.5, most: 3 };
/** A trembling camera changes a cell by about this share of its contrast with its neighbours. */
const TREMOR = 0.12;
const SAMPLES_A_ROW = 21;
/** A greater change of the whole picture may be a covered lens. */
const MOST_EXPOSURE = 1.6;
const MOST_FLICKER = 0.12;

/** For each row, how much brighter one channel is in `one`: that is exposure, or a lamp's flicker. */
function rowGains({ grid }: Framing, one: Float32Array, other: Float32Array, channel: number): Float32Array {
  const samples = new Float32Array(SAMPLES_A_ROW);
  const gains = new Float32Array(grid.height);
  for (let row = 0; row < grid.height; row++) {
    for (let sample = 0; sample < SAMPLES_A_ROW; sample++) {
      const cell = row * grid.width + Math.floor(((sample + 0.5) * grid.width) / SAMPLES_A_ROW);
      samples[sample] = (one[3 * cell + channel]! + 2) / (other[3 * cell + channel]! + 2);
    }
    gains[row] = samples.sort()[SAMPLES_A_ROW >> 1]!;
  }
  // An arm along a row is no flicker.
  const usual = clamp(quantile(gains, 0.5), 1 / MOST_EXPOSURE, MOST_EXPOSURE);
  return gains.map((gain) => (Math.abs(gain / usual - 1) < MOST_FLICKER ? gain : usual));
}

/** The cells that differ between two glances by more than exposure, flicker, noise or a tremor would make them. */
export function differing(framing: Framing, one: Float32Array, other: Float32Array): Mask {
  const { width, height } = framing.grid;
  const gains = [0, 1, 2].map((channel) => rowGains(framing, one, other, channel));
  const sizes = new Float32Array(width * height);
  for (let row = 0, cell = 0; row < height; row++) {
    const [redGain, greenGain, blueGain] = [gains[0]![row]!, gains[1]![row]!, gains[2]![row]!];
    for (const end = cell + width; cell < end; cell++) {
      const red = one[3 * cell]! - Math.min(255, other[3 * cell]! * redGain);
      const green = one[3 * cell + 1]! - Math.min(255, other[3 * cell + 1]! * greenGain);
      const blue = one[3 * cell + 2]! - Math.min(255, other[3 * cell + 2]! * blueGain);
      sizes[cell] = Math.sqrt((red * red + green * green + 0.5 * blue * blue) / 2.5);
    }
  }
  const some = new Float32Array(400).map((_, each) => sizes[(each * 7919) % sizes.length]!);
  const least = NOISES * clamp(1.3 * quantile(some, 0.5), NOISE.least, NOISE.most);
  const mask = new Uint8Array(sizes.length);
  for (let cell = 0; cell < sizes.length; cell++) {
    if (sizes[cell]! < least) continue;
    const contrast = Math.min(contrastAt(one, cell, width), contrastAt(other, cell, width));
    if (sizes[cell]! > least + LEAST_SHARE * one[3 * cell + 1]! + TREMOR * contrast) mask[cell] = 1;
  }
  // Anything that matters is wider than a cell.
  const around = countsAround(framing.grid, mask, 1);
  for (let cell = 0; cell < mask.length; cell++) if (around[cell] === 1) mask[cell] = 0;
  return mask;
}

function contrastAt(glance: Float32Array, cell: number, width: number): number {
  const own = glance[3 * cell + 1]!;
  return Math.max(
    Math.abs((glance[3 * (cell - 1) + 1] ?? own) - own),
    Math.abs((glance[3 * (cell + 1) + 1] ?? own) - own),
    Math.abs((glance[3 * (cell - width) + 1] ?? own) - own),
    Math.abs((glance[3 * (cell + width) + 1] ?? own) - own),
  );
}
