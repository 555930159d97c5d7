import type { PixelSize } from '../pictures/straighten';

/** 1 or 0 for each cell of a grid, row by row. */
export type Mask = Uint8Array;

export function maskOf({ width, height }: PixelSize, holds: (cell: number) => unknown): Mask {
  const mask = new Uint8Array(width * height);
  for (let cell = 0; cell < mask.length; cell++) if (holds(cell)) mask[cell] = 1;
  return mask;
}

export function countIn(mask: Mask, within: Mask = mask): number {
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) count += mask[cell]! & within[cell]!;
  return count;
}

/** For each cell, how many are set in the square that reaches `radius` from it. */
export function countsAround({ width, height }: PixelSize, mask: Mask, radius: number): Uint16Array {
  const counts = new Uint16Array(mask.length);
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell]) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [left, right] = [Math.max(0, x - radius), Math.min(width - 1, x + radius)];
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++)
      for (let column = left; column <= right; column++) counts[row * width + column]!++;
  }
  return counts;
}

export function grown(grid: PixelSize, mask: Mask, radius: number): Mask {
  const counts = countsAround(grid, mask, radius);
  return maskOf(grid, (cell) => counts[cell]);
}

export function shrunk(grid: PixelSize, mask: Mask, radius: number): Mask {
  const gaps = countsAround(
    grid,
    maskOf(grid, (cell) => !mask[cell]),
    radius,
  );
  return maskOf(grid, (cell) => !gaps[cell]);
}

/** The cells of each connected part. Cells that meet at a corner are connected. */
export function partsOf({ width, height }: PixelSize, mask: Mask): number[][] {
  const left = mask.slice();
  const parts: number[][] = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const part = [first];
    left[first] = 0;
    for (const cell of part) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          if (!left[row * width + column]) continue;
          left[row * width + column] = 0;
          part.push(row * width + column);
        }
      }
    }
    parts.push(part);
  }
  return parts;
}

export function joined({ width, height }: PixelSize, parts: readonly number[][]): Mask {
  const mask = new Uint8Array(width * height);
  for (const part of parts) for (const cell of part) mask[cell] = 1;
  return mask;
}
