import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import { checkPicture } from '../../src-core/reading/picture-file';
import {
  type Calibration,
  LONGEST_BACKDROP_PIXELS,
  straightenedSize,
} from '../../src-core/pictures/calibration';
import { type PixelSize, straighten } from '../../src-core/pictures/straighten';
import { BARE_GROUND, encodePicture } from './picture-encoding';

/** Upright, whichever way the phone was held. Its width and height are the file's own. */
export interface OpenedPicture extends PixelSize {
  /** As fine as a backdrop can be. */
  detail: ImageBitmap;
  /** Small enough to straighten at every move of a handle. */
  rough: ImageData;
}

export type PictureJob =
  { kind: 'open'; file: File } | { kind: 'straighten'; picture: OpenedPicture; calibration: Calibration };

export type PictureAnswer<Result> = { result: Result } | { failure: string };

const ROUGH_PIXELS = 1000;
const QUALITY = 0.85;

function bareCanvas({ width, height }: PixelSize): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('There is no memory left for this picture.');
  canvas.fillStyle = BARE_GROUND;
  canvas.fillRect(0, 0, width, height);
  return canvas;
}

function shrunk(picture: ImageBitmap, longestPixels: number): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(1, longestPixels / Math.max(picture.width, picture.height));
  const size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
  const canvas = bareCanvas(size);
  canvas.imageSmoothingQuality = 'medium';
  canvas.drawImage(picture, 0, 0, size.width, size.height);
  return canvas;
}

function pixelsOf(drawn: OffscreenCanvasRenderingContext2D): ImageData {
  return drawn.getImageData(0, 0, drawn.canvas.width, drawn.canvas.height);
}

async function open(file: File): Promise<OpenedPicture> {
  checkSize(file.name, file.size, limits.pictureBytes);
  checkPicture(file.name, new Uint8Array(await file.arrayBuffer()));
  const whole = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
    throw new FileError(`${file.name} is damaged, or was not copied in full. Copy it again.`);
  });
  const detail = shrunk(whole, LONGEST_BACKDROP_PIXELS).canvas.transferToImageBitmap();
  return { width: whole.width, height: whole.height, detail, rough: pixelsOf(shrunk(detail, ROUGH_PIXELS)) };
}

function straightened(picture: OpenedPicture, calibration: Calibration): Promise<Blob> {
  const drawn = bareCanvas(straightenedSize(calibration, LONGEST_BACKDROP_PIXELS));
  const target = pixelsOf(drawn);
  straighten(
    pixelsOf(shrunk(picture.detail, Infinity)),
    picture,
    calibration.corners,
    target,
    calibration.bend,
  );
  drawn.putImageData(target, 0, 0);
  return encodePicture(drawn, QUALITY);
}

self.onmessage = async ({ data: job }: MessageEvent<PictureJob>): Promise<void> => {
  try {
    if (job.kind === 'straighten')
      return self.postMessage({ result: await straightened(job.picture, job.calibration) });
    const picture = await open(job.file);
    self.postMessage({ result: picture }, { transfer: [picture.detail] });
  } catch (error) {
    self.postMessage({ failure: (error as Error).message });
  }
};
