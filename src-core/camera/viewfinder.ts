import type { Pixels, PixelSize } from '../pictures/straighten';
import { grown, type Mask, maskOf } from './cell-mask';
import type { Framing } from './framing';
import type { View } from './view-change';
import { type Warp, warped } from './warp';

const GLANCE_SAMPLES = 4;

/** Reads frames in the first frame's geometry, for as long as one warp holds. */
export class Viewfinder {
  /** The cells that a bump has put out of the frame. */
  readonly outside: Mask;
  /** The cells at the edge of what can be seen, where an arm comes in. */
  readonly rim: Mask;
  /** Where the frame has each cell's corners. */
  private readonly meshX: Float32Array;
  private readonly meshY: Float32Array;
  private readonly glanceReads: Uint32Array;

  constructor(
    private readonly framing: Framing,
    frame: PixelSize,
    readonly warp: Warp,
  ) {
    const { grid, origin, step, cellPixels, view } = framing;
    const across = grid.width + 1;
    this.meshX = new Float32Array(across * (grid.height + 1));
    this.meshY = new Float32Array(this.meshX.length);
    for (let node = 0; node < this.meshX.length; node++) {
      const x = origin.x + (node % across) * cellPixels * step;
      const y = origin.y + Math.floor(node / across) * cellPixels * step;
      ({ x: this.meshX[node], y: this.meshY[node] } = warped(warp, { x, y }));
    }

    this.outside = new Uint8Array(grid.width * grid.height);
    this.glanceReads = new Uint32Array(this.outside.length * GLANCE_SAMPLES ** 2);
    for (let cell = 0, written = 0; cell < this.outside.length; cell++) {
      const [column, row] = [cell % grid.width, Math.floor(cell / grid.width)];
      const wide = Math.min(1, view.width / cellPixels - column);
      const tall = Math.min(1, view.height / cellPixels - row);
      for (let sample = 0; sample < GLANCE_SAMPLES ** 2; sample++) {
        const right = (wide * ((sample % GLANCE_SAMPLES) + 0.5)) / GLANCE_SAMPLES;
        const down = (tall * (Math.floor(sample / GLANCE_SAMPLES) + 0.5)) / GLANCE_SAMPLES;
        const x = meshAt(this.meshX, across, cell + row, right, down);
        const y = meshAt(this.meshY, across, cell + row, right, down);
        if (x < -1 || y < -1 || x > frame.width + 1 || y > frame.height + 1) this.outside[cell] = 1;
        const line = Math.max(0, Math.min(frame.height - 1, Math.floor(y))) * frame.width;
        this.glanceReads[written++] = 4 * (line + Math.max(0, Math.min(frame.width - 1, Math.floor(x))));
      }
    }
    const edge = maskOf(grid, (cell) => {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      return this.outside[cell] || x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
    });
    this.rim = grown(grid, edge, 1);
  }

  /** Each cell's red, green and blue, from a few of its pixels. */
  glance({ data }: Pixels): Float32Array {
    const reads = this.glanceReads;
    const count = GLANCE_SAMPLES ** 2;
    const glance = new Float32Array(3 * this.outside.length);
    for (let written = 0, sample = 0; written < glance.length; written += 3) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const end = sample + count; sample < end; sample++) {
        const read = reads[sample]!;
        red += data[read]!;
        green += data[read + 1]!;
        blue += data[read + 2]!;
      }
      glance[written] = red / count;
      glance[written + 1] = green / count;
      glance[written + 2] = blue / count;
    }
    return glance;
  }

  /** Samples by a quadratic B-spline, which blurs alike wherever a sample falls: a bump then changes no edge's sharpness. */
  view(frame: Pixels): View {
    const { view, grid, cellPixels, step } = this.framing;
    const shrink = Math.max(1, Math.floor(step / 1.25));
    const { width, height, data } = shrink > 1 ? reduced(frame, shrink) : frame;
    const words = new Int32Array(
      (data.byteOffset % 4 ? data.slice() : data).buffer,
      data.byteOffset % 4 ? 0 : data.byteOffset,
      width * height,
    );
    const rgb = new Float32Array(3 * view.width * view.height);
    const across = grid.width + 1;
    for (let row = 0, written = 0; row < view.height; row++) {
      const first = Math.floor(row / cellPixels) * across;
      const down = ((row % cellPixels) + 0.5) / cellPixels;
      for (let column = 0, node = first; column < view.width; node++) {
        const startX = meshAt(this.meshX, across, node, 0, down) / shrink;
        const startY = meshAt(this.meshY, across, node, 0, down) / shrink;
        const stepX = (meshAt(this.meshX, across, node, 1, down) / shrink - startX) / cellPixels;
        const stepY = (meshAt(this.meshY, across, node, 1, down) / shrink - startY) / cellPixels;
        for (let along = 0.5; along < cellPixels && column < view.width; along++, column++) {
          const x = Math.max(1, Math.min(width - 1.001, startX + along * stepX));
          const y = Math.max(1, Math.min(height - 1.001, startY + along * stepY));
          const partX = x - (x | 0);
          const partY = y - (y | 0);
          // Across a row the weights are whole and sum to 256, so red and blue can share one multiplication.
          const left = (128 * (1 - partX) * (1 - partX) + 0.5) | 0;
          const right = (128 * partX * partX + 0.5) | 0;
          const middle = 256 - left - right;
          const upper = ((1 - partY) * (1 - partY)) / 512;
          const lower = (partY * partY) / 512;
          let red = 0;
          let green = 0;
          let blue = 0;
          for (let line = 0, at = ((y | 0) - 1) * width + (x | 0); line < 3; line++, at += width) {
            const one = words[at - 1]!;
            const two = words[at]!;
            const three = words[at + 1]!;
            const weight = line === 0 ? upper : line === 2 ? lower : 1 / 256 - upper - lower;
            const redAndBlue =
              (Math.imul(one & 0xff00ff, left) +
                Math.imul(two & 0xff00ff, middle) +
                Math.imul(three & 0xff00ff, right)) |
              0;
            red += weight * (redAndBlue & 0xffff);
            blue += weight * (redAndBlue >>> 16);
            green +=
              weight *
              (((one >> 8) & 255) * left + ((two >> 8) & 255) * middle + ((three >> 8) & 255) * right);
          }
          rgb[written++] = red;
          rgb[written++] = green;
          rgb[written++] = blue;
        }
      }
    }
    return { ...view, rgb };
  }
}

function meshAt(mesh: Float32Array, across: number, node: number, right: number, down: number): number {
  const upper = mesh[node]! + (mesh[node + 1]! - mesh[node]!) * right;
  const lower = mesh[node + across]! + (mesh[node + across + 1]! - mesh[node + across]!) * right;
  return upper + (lower - upper) * down;
}

/** Each pixel is the mean of a square of the frame's. */
function reduced(frame: Pixels, side: number): Pixels {
  const [width, height] = [Math.floor(frame.width / side), Math.floor(frame.height / side)];
  const data = new Uint8ClampedArray(4 * width * height);
  const from = frame.data;
  const sums = new Uint32Array(4 * width);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let row = y * side; row < (y + 1) * side; row++) {
      for (let written = 0, read = 4 * row * frame.width; written < sums.length; written += 4) {
        for (let taken = 0; taken < side; taken++, read += 4) {
          sums[written]! += from[read]!;
          sums[written + 1]! += from[read + 1]!;
          sums[written + 2]! += from[read + 2]!;
        }
      }
    }
    for (let each = 0; each < sums.length; each++) data[4 * y * width + each] = sums[each]! / (side * side);
  }
  return { width, height, data };
}
