import { glanceAt, looksDifferent } from '../../../src-core/camera/glance';
import { LiveStraightener } from '../../../src-core/camera/live-straightener';
import type { KnownTable } from '../../../src-core/camera/sighting';
import type { CameraCalibration } from '../../../src-core/formats/camera-settings';
import type { LivePicture } from '../../services/live-picture';
import { Lookout, type Outlook } from './lookout';

export type ToWorker =
  | { type: 'start'; calibration: CameraCalibration; table: KnownTable }
  | { type: 'know'; table: KnownTable }
  | { type: 'frame'; frame: VideoFrame; tracks: boolean; showsPicture: boolean };

export type FromWorker =
  | { type: 'want-frame' }
  | { type: 'outlook'; outlook: Outlook }
  | { type: 'calibration'; calibration: CameraCalibration }
  | { type: 'picture'; picture: LivePicture }
  | { type: 'failure'; problem: string };

/** The pace is kept here, because a hidden page's own timers slow down. Asking a little early catches each frame fresh. */
const FRAME_MS = 180;
const RETRY_MS = 20;
/** About ten seconds. */
const MOST_REPEATS = 500;
const FRAMES_BETWEEN_PICTURES = 3;
const AS_RGBA = { format: 'RGBA' } as const;

let hasRehearsed = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** One camera's frames, from one calibration on. None is kept but those that the tracker compares. */
class Watch {
  readonly lookout: Lookout;
  private readonly pixels: ImageData;
  private canvas: OffscreenCanvasRenderingContext2D | null = null;
  private lastTimestamp: number | null = null;
  private repeats = 0;
  private lastGlance: Uint16Array | null = null;
  private shownGlance: Uint16Array | null = null;
  private framesSincePicture = Infinity;
  private straightening: { straightener: LiveStraightener; target: ImageData } | null = null;

  constructor(calibration: CameraCalibration, table: KnownTable) {
    this.lookout = new Lookout(calibration, table);
    const { width, height } = calibration.frame;
    this.pixels = new ImageData(width, height);
  }

  async take({ frame, tracks, showsPicture }: Extract<ToWorker, { type: 'frame' }>): Promise<void> {
    // The same frame twice would pass for a view that has settled.
    const isRepeat = frame.timestamp === this.lastTimestamp;
    this.lastTimestamp = frame.timestamp;
    this.repeats = isRepeat ? this.repeats + 1 : 0;
    if (this.repeats > MOST_REPEATS) throw new Error('The camera has stopped sending pictures.');
    setTimeout(() => send({ type: 'want-frame' }), isRepeat ? RETRY_MS : FRAME_MS);
    if (isRepeat) return frame.close();

    const pixels = await this.pixelsOf(frame);
    const glance = glanceAt(pixels);
    const isStill = !looksDifferent(this.lastGlance, glance);
    this.lastGlance = glance;
    const outlook = this.look(pixels, tracks, isStill);

    if (!showsPicture) this.shownGlance = null;
    else if (
      ++this.framesSincePicture >= FRAMES_BETWEEN_PICTURES &&
      looksDifferent(this.shownGlance, glance)
    ) {
      [this.shownGlance, this.framesSincePicture] = [glance, 0];
      await this.show(pixels);
    }

    if (hasRehearsed || outlook?.state !== 'watching') return;
    hasRehearsed = true;
    this.lookout.rehearse(pixels);
  }

  /** Into the same memory each time, where the browser can: that is far cheaper than a canvas. */
  private async pixelsOf(frame: VideoFrame): Promise<ImageData> {
    const { pixels } = this;
    const { width, height, data } = pixels;
    try {
      if (frame.allocationSize(AS_RGBA) === data.length && frame.visibleRect?.width === width) {
        await frame.copyTo(data, AS_RGBA);
        return pixels;
      }
      this.canvas ??= new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      if (!this.canvas) throw new Error('There is no memory left for the camera’s picture.');
      this.canvas.drawImage(frame, 0, 0, width, height);
      return this.canvas.getImageData(0, 0, width, height);
    } finally {
      frame.close();
    }
  }

  private look(pixels: ImageData, tracks: boolean, isStill: boolean): Outlook | null {
    const { lookout } = this;
    const before = lookout.calibration;
    const outlook = tracks ? lookout.see(pixels, isStill) : null;
    if (outlook) send({ type: 'outlook', outlook });
    else lookout.rest(pixels);
    const { calibration } = lookout;
    if (calibration !== before) send({ type: 'calibration', calibration });
    if (calibration.corners !== before.corners) this.straightening = this.shownGlance = null;
    return outlook;
  }

  private async show(pixels: ImageData): Promise<void> {
    const { calibration } = this.lookout;
    if (!this.straightening) {
      const straightener = new LiveStraightener(calibration, pixels);
      this.straightening = {
        straightener,
        target: new ImageData(straightener.size.width, straightener.size.height),
      };
    }
    const { straightener, target } = this.straightening;
    straightener.straighten(pixels, target);
    const bitmap = await createImageBitmap(target);
    const { widthInches, heightInches } = calibration;
    send({ type: 'picture', picture: { bitmap, widthInches, heightInches } }, [bitmap]);
  }
}

let watch: Watch | undefined;

self.onmessage = async ({ data: message }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    if (message.type === 'frame') await watch?.take(message);
    else if (message.type === 'know') watch?.lookout.know(message.table);
    else {
      watch = new Watch(message.calibration, message.table);
      send({ type: 'want-frame' });
    }
  } catch (error) {
    send({ type: 'failure', problem: (error as Error).message });
  }
};
