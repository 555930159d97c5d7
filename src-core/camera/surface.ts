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
  const flat = (surface[0] ?? 0) + (surface[1] ?? 0) * u + (surface[2] ?? 0) * v;
  const inU = (surface[3] ?? 0) + (surface[6] ?? 0) * u + (surface[7] ?? 0) * v;
  const inV = (surface[5] ?? 0) + (surface[8] ?? 0) * u + (surface[9] ?? 0) * v;
  return flat + inU * u * u + (surface[4] ?? 0) * u * v + inV * v * v;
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
  return new Float32Array(values).sort()[Math.floor(share * (values.length - 1) + 0.5)] ?? 0;
}
