import { clamp } from '../numbers';
import type { View } from './view-change';

/** A colour as logarithms, so that a change of light moves `light` and leaves the rest nearly alone. */
export interface Tone {
  light: number;
  red: number;
  blue: number;
}

/** The share of some pixels that falls in each bin of tone, smoothed. */
export type Palette = Float32Array;

/** Added before the logarithm, so that noise in the dark is not taken for colour. */
const BLACK = 14;
const LIGHTS = 12;
const HUES = 22;
const BINS = LIGHTS * HUES * HUES;

export function toneAt(rgb: View['rgb'], index: number): Tone {
  const red = Math.max(0, rgb[index * 3] ?? 0) + BLACK;
  const green = Math.max(0, rgb[index * 3 + 1] ?? 0) + BLACK;
  const blue = Math.max(0, rgb[index * 3 + 2] ?? 0) + BLACK;
  return {
    light: Math.log((red + green + blue) / 3 / BLACK),
    red: Math.log(red / green),
    blue: Math.log(blue / green),
  };
}

/** Finer near grey, where wood, sand and skin must be told apart. */
function hueBin(hue: number): number {
  return clamp(Math.floor(HUES / 2 + (hue * 15) / (1 + Math.abs(hue) * 0.75)), 0, HUES - 1);
}

export function binOf({ light, red, blue }: Tone): number {
  return (Math.min(LIGHTS - 1, Math.floor(light * 4)) * HUES + hueBin(red)) * HUES + hueBin(blue);
}

function smoothed(from: Palette, stride: number, count: number, side: number): Palette {
  const to = new Float32Array(BINS);
  for (let bin = 0; bin < BINS; bin++) {
    const share = from[bin] ?? 0;
    if (share === 0) continue;
    const place = Math.floor(bin / stride) % count;
    const [below, above] = [place > 0 ? bin - stride : bin, place < count - 1 ? bin + stride : bin];
    to[below] = (to[below] ?? 0) + share * side;
    to[above] = (to[above] ?? 0) + share * side;
    to[bin] = (to[bin] ?? 0) + share * (1 - 2 * side);
  }
  return to;
}

export class PaletteMixer {
  private readonly counts = new Float32Array(BINS);
  weight = 0;

  add(bin: number, weight: number): void {
    this.counts[bin] = (this.counts[bin] ?? 0) + weight;
    this.weight += weight;
  }

  palette(): Palette {
    const shares = new Float32Array(BINS);
    for (let bin = 0; bin < BINS; bin++) shares[bin] = this.counts[bin]! / (this.weight || 1);
    return smoothed(smoothed(smoothed(shares, 1, HUES, 0.25), HUES, HUES, 0.25), HUES * HUES, LIGHTS, 0.3);
  }
}

/** From 0 for nothing in common to 1 for the same colours: the Bhattacharyya coefficient, in light a step brighter or dimmer if that suits. */
export function overlapOf(one: Palette, other: Palette): number {
  let [same, dimmer, brighter] = [0, 0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    const share = one[bin] ?? 0;
    if (share === 0) continue;
    same += Math.sqrt(share * (other[bin] ?? 0));
    if (bin >= HUES * HUES) dimmer += Math.sqrt(share * (other[bin - HUES * HUES] ?? 0));
    if (bin < BINS - HUES * HUES) brighter += Math.sqrt(share * (other[bin + HUES * HUES] ?? 0));
  }
  return Math.max(same, dimmer * 0.96, brighter * 0.96);
}

/** The same in any light at all, and so blind to the difference between black and white. */
export function hueOverlapOf(one: Palette, other: Palette): number {
  let total = 0;
  for (let hue = 0; hue < HUES * HUES; hue++) {
    let [own, others] = [0, 0];
    for (let bin = hue; bin < BINS; bin += HUES * HUES) {
      own += one[bin]!;
      others += other[bin]!;
    }
    total += Math.sqrt(own * others);
  }
  return total;
}

export function blend(one: Palette, other: Palette, share: number): Palette {
  return one.map((value, bin) => value * (1 - share) + (other[bin] ?? 0) * share);
}
