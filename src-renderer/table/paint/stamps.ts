import type { Point } from '../../../src-core/geometry/point';
import type { Size } from '../../../src-core/geometry/box';
import { type Pen, readyCanvas, type Theme } from './pen';

/** Zooming makes stamps of ever new sizes, so past this they are all dropped. */
const MOST_PIXELS = 2_000_000;

/** A theme is read afresh whenever fonts, colours or the pixel ratio change, which retires its stamps. */
const drawers = new WeakMap<Theme, { stamps: Map<string, HTMLCanvasElement>; pixels: number }>();

/** Something small that looks the same wherever it goes, and is painted about (0, 0). */
export interface Design {
  /** The same for designs that look the same. */
  key: string;
  size: Size;
  paint: (pen: Pen) => void;
}

function carve(pen: Pen, { size, paint }: Design): HTMLCanvasElement {
  const { pixelRatio } = pen.theme;
  const picture = document.createElement('canvas');
  picture.width = Math.ceil((size.width + 2) * pixelRatio);
  picture.height = Math.ceil((size.height + 2) * pixelRatio);
  const canvas = picture.getContext('2d');
  if (!canvas) throw new Error('There is no memory left to draw the table.');
  canvas.setTransform(pixelRatio, 0, 0, pixelRatio, picture.width / 2, picture.height / 2);
  readyCanvas(canvas);
  paint({ ...pen, canvas });
  return picture;
}

/** Paints a design once and copies it after that: a drag would otherwise set every name and chip on each frame. */
export function stamp(pen: Pen, design: Design, { x, y }: Point): void {
  const { canvas, theme } = pen;
  let drawer = drawers.get(theme);
  if (!drawer || drawer.pixels > MOST_PIXELS) drawers.set(theme, (drawer = { stamps: new Map(), pixels: 0 }));
  let picture = drawer.stamps.get(design.key);
  if (!picture) {
    drawer.stamps.set(design.key, (picture = carve(pen, design)));
    drawer.pixels += picture.width * picture.height;
  }
  const { width, height } = picture;
  const ratio = theme.pixelRatio;
  // On whole device pixels, or the copy would blur.
  const [left, top] = [Math.round(x * ratio - width / 2), Math.round(y * ratio - height / 2)];
  canvas.drawImage(picture, left / ratio, top / ratio, width / ratio, height / ratio);
}
