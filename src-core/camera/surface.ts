import { solve } from 'ml-matrix';

/** The weights of 1, u, v, u², uv, v², u³, u²v, uv² and v³, or of the first few. */
export type Surface = readonly number[];

export interface SurfaceSample {
  u: number;
  v: number;
  value: number;
  weight: number;
}

function termsAt(u: number, v: number): number[] {
  return [1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v];
}

export function surfaceAt(surface: Surface, u: number, v: number): number {
  const terms = termsAt(u, v);
  let total = 0;
  for (let term = 0; term < surface.length; term++) total += surface[term]! * terms[term]!;
  return total;
}

/** Least squares, with one term for each `stiffness`: the weight that holds the term at zero where samples are few. */
export function fitSurface(samples: readonly SurfaceSample[], stiffness: readonly number[]): Surface {
  const count = stiffness.length;
  const normal = stiffness.map((held, row) => stiffness.map((_, column) => (row === column ? held : 0)));
  const sums = stiffness.map(() => 0);
  for (const { u, v, value, weight } of samples) {
    if (weight === 0) continue;
    const terms = termsAt(u, v);
    for (let row = 0; row < count; row++) {
      const weighted = weight * terms[row]!;
      const line = normal[row]!;
      sums[row]! += weighted * value;
      for (let column = 0; column < count; column++) line[column]! += weighted * terms[column]!;
    }
  }
  return solve(
    normal,
    sums.map((sum) => [sum]),
  ).to1DArray();
}

/** Tukey's weight: 1 for no error, falling to 0 at the limit. */
export function trustIn(error: number, limit: number): number {
  return Math.abs(error) < limit ? (1 - (error / limit) ** 2) ** 2 : 0;
}

/** The value that this share of the others lie under, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)] ?? 0;
}
