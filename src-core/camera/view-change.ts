import type { PixelSize } from '../pictures/straighten';

/**
 * The table as the camera first saw it: cropped and reduced, but not straightened, so tall pieces lean as they do in the frame.
 * Every view of one tracker has the same size and geometry, because a bumped frame is warped back onto the first.
 */
export interface View extends PixelSize {
  /** Red, green and blue for each pixel, row by row, from 0 to 255. Pixel (0, 0) has its middle at (0.5, 0.5). */
  rgb: Float32Array;
}

/** Two settled views, and how they differ. Each map has one entry for each pixel of a view. */
export interface ViewChange {
  /** The last settled view, relit to match `after`. */
  before: View;
  after: View;
  /**
   * The difference in colour, in units of what noise, misalignment and light could explain at that pixel.
   * An unchanged pixel is near 1 and seldom over 3. It is 0 wherever `covered` is set.
   */
  change: Float32Array;
  /**
   * 1 under a hand, an arm or its shadow, and outside the frame. Both views show there what was last seen,
   * so a change beneath turns up in a later comparison.
   */
  covered: Uint8Array;
  /** The standard deviation of one channel's difference on plain, unchanged ground, in levels of 0 to 255. */
  noise: number;
}
