import { straightenedSize } from '../pictures/calibration';
import type { Pixels, PixelSize } from '../pictures/straighten';
import { cameraModel, type CameraSetup } from './camera-model';

const LONGEST_PIXELS = 1280;
/** Positions are kept in sixteenths of a pixel. */
const STEPS = 16;
const EVEN_BYTES = 0x00ff00ff;

/** Straightens frame after frame from one camera. Where each pixel comes from is worked out only once. */
export class LiveStraightener {
  readonly size: PixelSize;
  /** For each pixel, the first of the four that it blends, then its two fractions. -1 is outside the frame. */
  private readonly sources: Int32Array;

  constructor(setup: CameraSetup, frame: PixelSize) {
    const { width, height } = (this.size = straightenedSize(setup, LONGEST_PIXELS));
    const model = cameraModel(setup, frame);
    this.sources = new Int32Array(width * height).fill(-1);
    const stepsAlong = (pixels: number, side: number): number =>
      Math.min(Math.max(0, Math.round((pixels - 0.5) * STEPS)), (side - 1) * STEPS - 1);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const { x, y } = model.toPixel({
          x: ((column + 0.5) / width) * setup.widthInches,
          y: ((row + 0.5) / height) * setup.heightInches,
        });
        if (!(x >= 0 && y >= 0 && x <= frame.width && y <= frame.height)) continue;
        const [across, down] = [stepsAlong(x, frame.width), stepsAlong(y, frame.height)];
        const first = (down >> 4) * frame.width + (across >> 4);
        this.sources[row * width + column] = (first << 8) | ((down & 15) << 4) | (across & 15);
      }
    }
  }

  /** Fills `target`, which is of this `size`, and leaves alone what the camera does not see. */
  straighten({ width, data }: Pixels, target: Pixels): void {
    const from = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    const to = new Uint32Array(target.data.buffer);
    const { sources } = this;
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index] ?? -1;
      if (source === -1) continue;
      const first = source >>> 8;
      const across = source & 15;
      const upper = blend(from[first] ?? 0, from[first + 1] ?? 0, across);
      const lower = blend(from[first + width] ?? 0, from[first + width + 1] ?? 0, across);
      to[index] = blend(upper, lower, (source >> 4) & 15);
    }
  }
}

/** Two channels at a time. */
function blend(first: number, second: number, steps: number): number {
  const rest = STEPS - steps;
  const even = (first & EVEN_BYTES) * rest + (second & EVEN_BYTES) * steps;
  const odd = ((first >>> 8) & EVEN_BYTES) * rest + ((second >>> 8) & EVEN_BYTES) * steps;
  return ((even >>> 4) & EVEN_BYTES) | (((odd >>> 4) & EVEN_BYTES) << 8);
}
