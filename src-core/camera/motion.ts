import type { Mask } from './cell-mask';
import type { Framing } from './framing';
import { quantile } from './surface';

const LEAST_CHANGE = 0.045;
const NOISES = 6;
/** A trembling camera changes a cell by about this share of its contrast with its neighbours. */
const TREMOR = 0.12;
const SAMPLES_A_ROW = 21;

/** The cells that differ between two glances. What a whole row shares is exposure or a lamp's flicker, and does not count. */
export function differing({ grid }: Framing, one: Float32Array, other: Float32Array): Mask {
  const { width, height } = grid;
  const sizes = new Float32Array(width * height);
  const samples = new Float32Array(SAMPLES_A_ROW);
  const shared = [0, 1, 2].map((channel) => {
    const rows = Array.from({ length: height }, (_, row) => {
      for (let sample = 0; sample < SAMPLES_A_ROW; sample++) {
        const read = 3 * (row * width + Math.floor(((sample + 0.5) * width) / SAMPLES_A_ROW)) + channel;
        samples[sample] = one[read]! - other[read]!;
      }
      return samples.sort()[SAMPLES_A_ROW >> 1]!;
    });
    // An arm along a row is no flicker.
    const usual = quantile(rows, 0.5);
    return rows.map((shift) => (Math.abs(shift - usual) < 0.12 ? shift : usual));
  });
  for (let row = 0, cell = 0; row < height; row++) {
    const [red, green, blue] = [shared[0]![row]!, shared[1]![row]!, shared[2]![row]!];
    for (const end = cell + width; cell < end; cell++) {
      sizes[cell] = Math.max(
        Math.abs(one[3 * cell]! - other[3 * cell]! - red),
        Math.abs(one[3 * cell + 1]! - other[3 * cell + 1]! - green),
        Math.abs(one[3 * cell + 2]! - other[3 * cell + 2]! - blue),
      );
    }
  }
  const some = Float32Array.from({ length: 400 }, (_, each) => sizes[(each * 7919) % sizes.length]!);
  // The cap lets a change of the whole picture show.
  const least = Math.max(LEAST_CHANGE, Math.min(0.12, NOISES * quantile(some, 0.25)));
  const mask = new Uint8Array(sizes.length);
  for (let cell = 0; cell < sizes.length; cell++) {
    if (sizes[cell]! < least) continue;
    const contrast = Math.min(contrastAt(one, cell, width), contrastAt(other, cell, width));
    if (sizes[cell]! > least + TREMOR * contrast) mask[cell] = 1;
  }
  return mask;
}

function contrastAt(glance: Float32Array, cell: number, width: number): number {
  const own = glance[3 * cell + 1]!;
  const from = (other: number): number => Math.abs((glance[3 * other + 1] ?? own) - own);
  return Math.max(from(cell - 1), from(cell + 1), from(cell - width), from(cell + width));
}
