import type { Backdrop } from '../../src-core/games/skedaddle/by-hand/backdrop-edits';
import type { Calibration } from '../../src-core/pictures/calibration';
import { storePicture } from './pictures';
import type { OpenedPicture, PictureAnswer, PictureJob } from './picture-worker';

/** Each job has a worker of its own: ending it is the only way to stop a decode, and it frees the memory. */
function inWorker<Result>(job: PictureJob, signal: AbortSignal): Promise<Result> {
  const worker = new Worker(new URL('./picture-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The picture could not be worked on. Try a smaller copy.'));
    worker.onmessage = ({ data: answer }: MessageEvent<PictureAnswer<Result>>) =>
      'result' in answer ? resolve(answer.result) : reject(new Error(answer.failure));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

export function openPicture(file: File, signal: AbortSignal): Promise<OpenedPicture> {
  return inWorker({ kind: 'open', file }, signal);
}

/** Straightens the picture and stores it in the open campaign. */
export async function makeBackdrop(
  picture: OpenedPicture,
  calibration: Calibration,
  signal: AbortSignal,
): Promise<Backdrop> {
  const straightened = await inWorker<Blob>({ kind: 'straighten', picture, calibration }, signal);
  const { widthInches, heightInches } = calibration;
  return { picture: await storePicture(straightened), widthInches, heightInches };
}
