import type { CameraSettings } from '../../../src-core/formats/camera-settings';
import type { PixelSize } from '../../../src-core/pictures/straighten';

export type Device = NonNullable<CameraSettings['device']>;

/** Wishes, not demands. The low rate is what keeps decoding cheap. */
const WANTED = { width: 1920, height: 1080, frameRate: 5 };
const FIRST_FRAME_MS = 15_000;

const NO_CAMERA = 'No camera was found. Plug one in, and try again.';
const IN_USE = 'The camera would not start. Another program may be using it.';
const PROBLEMS: Record<string, string> = {
  NotFoundError: NO_CAMERA,
  OverconstrainedError: NO_CAMERA,
  NotReadableError: IN_USE,
  AbortError: IN_USE,
};

export function problemWith({ name, message }: Error): string {
  if (name !== 'NotAllowedError') return PROBLEMS[name] ?? message;
  const where = window.desktop ? 'in your system’s privacy settings' : 'beside the browser’s address bar';
  return `Permission to use the camera was refused. Allow it ${where}, and try again.`;
}

export async function listDevices(): Promise<Device[]> {
  const all = await navigator.mediaDevices.enumerateDevices();
  return all
    .filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)
    .map(({ deviceId, label }) => ({ id: deviceId, label }));
}

/** An open camera. */
export class Capture {
  private constructor(
    readonly stream: MediaStream,
    readonly device: Device,
    private readonly video: HTMLVideoElement,
  ) {}

  /** With no device named, the system's first. One that is named is never swapped for another, such as the laptop's own. */
  static async open(wanted: Device | null, onended: () => void): Promise<Capture> {
    const devices = await listDevices();
    const found =
      devices.find(({ id }) => id === wanted?.id) ?? devices.find(({ label }) => label === wanted?.label);
    // A browser lists nothing until it has granted a camera.
    if (wanted && !found && devices.length > 0) throw new Error(`${wanted.label} is not plugged in.`);
    const id = (found ?? wanted)?.id;
    const stream = await navigator.mediaDevices.getUserMedia({
      audio: false,
      video: { ...WANTED, deviceId: found ? { exact: id } : id },
    });
    const [track] = stream.getVideoTracks() as [MediaStreamTrack];
    track.onended = onended;
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: stream });
    const capture = new Capture(
      stream,
      { id: track.getSettings().deviceId ?? '', label: track.label },
      video,
    );
    await capture.firstFrame();
    return capture;
  }

  get size(): PixelSize {
    return { width: this.video.videoWidth, height: this.video.videoHeight };
  }

  /** The caller closes it. */
  frame(): VideoFrame {
    return new VideoFrame(this.video);
  }

  still(): ImageData {
    const { width, height } = this.size;
    const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!canvas) throw new Error('There is no memory left for the camera’s picture.');
    canvas.drawImage(this.video, 0, 0);
    return canvas.getImageData(0, 0, width, height);
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop();
    this.video.srcObject = null;
  }

  private firstFrame(): Promise<void> {
    return new Promise<void>((resolve, reject) => {
      AbortSignal.timeout(FIRST_FRAME_MS).onabort = () => reject(new Error('The camera sends no picture.'));
      this.video.play().then(resolve, reject);
    }).catch((error: unknown) => {
      this.close();
      throw error;
    });
  }
}
