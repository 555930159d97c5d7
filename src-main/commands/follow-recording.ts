import { join } from 'node:path';
import { takeBestGuesses } from '../../src-core/camera/best-guess';
import { cameraAdvice } from '../../src-core/camera/camera-advice';
import type { CameraSetup } from '../../src-core/camera/camera-model';
import { Tracker } from '../../src-core/camera/tracker';
import { readFollowSetup } from '../../src-core/formats/follow-setup';
import { cornerFault } from '../../src-core/geometry/perspective';
import { sumOf } from '../../src-core/numbers';
import { estimateBend } from '../../src-core/pictures/estimate-bend';
import type { Pixels } from '../../src-core/pictures/straighten';
import { limits } from '../../src-core/reading/limits';
import { FileError, printable } from '../../src-core/reading/parse-file';
import { counted } from '../../src-core/words';
import { listFrames, readFrame } from './read-frames';
import { readInput } from './read-input';

export interface FollowOptions {
  setup: string;
  stills?: boolean;
  json?: boolean;
}

interface FrameEntry {
  file: string;
  moved: { name: string; x: number; y: number }[];
  gone: string[];
}

function note(text: string): void {
  console.error(printable(`note: ${text}`));
}

function toHundredth(inches: number): number {
  return Math.round(inches * 100) / 100;
}

/** A corner may be outside the picture, as in the app, but not so far that the setup must be another picture's. */
function fitToFrame(setupPath: string, camera: CameraSetup, file: string, first: Pixels): CameraSetup {
  const { corners } = camera;
  const isOutside = (axis: 'x' | 'y', side: number): boolean =>
    Math.abs(sumOf(corners, (corner) => corner[axis]) / 4 - side / 2) > side / 2 ||
    corners.some((corner) => corner[axis] < -side || corner[axis] > 2 * side);
  const isSpeck = corners.every(({ x, y }) => Math.abs(x) <= 2 && Math.abs(y) <= 2);
  if (isSpeck || isOutside('x', first.width) || isOutside('y', first.height)) {
    throw new FileError(
      `${setupPath}, field corners: they do not mark a table in ${file}. ` +
        `Give them in its pixels, which are ${first.width} by ${first.height}.`,
    );
  }
  if (cornerFault(corners) === 'mirrored')
    note('The corners run anticlockwise, so the table is read mirrored.');
  const fitted = { ...camera, bend: camera.bend ?? estimateBend(first, corners) ?? 0 };
  for (const { text } of cameraAdvice(fitted, first)) note(text);
  return fitted;
}

/** One entry a frame. Only one frame is in memory at a time. */
async function* followRecording(folder: string, options: FollowOptions): AsyncGenerator<FrameEntry> {
  const setup = readFollowSetup(options.setup, await readInput(options.setup, limits.settingsBytes));
  const [firstFile, ...files] = await listFrames(folder);
  const first = await readFrame(join(folder, firstFile));
  let { table } = setup;
  const tracker = new Tracker(fitToFrame(options.setup, setup.camera, firstFile, first), first, table);
  yield { file: firstFile, moved: [], gone: [] };
  let wasLost = false;
  for (const file of files) {
    const frame = await readFrame(join(folder, file), first);
    const { state, sighting } = options.stills ? tracker.seeStill(frame) : tracker.see(frame);
    if (state === 'lost' && !wasLost) note(`The table cannot be recognised in ${file}.`);
    wasLost = state === 'lost';
    if (!sighting) {
      yield { file, moved: [], gone: [] };
      continue;
    }
    const outcome = takeBestGuesses(table, sighting);
    table = outcome.table;
    tracker.know(table);
    const moved = outcome.moved.map(({ id, to }) => ({
      name: id,
      x: toHundredth(to.x),
      y: toHundredth(to.y),
    }));
    yield { file, moved, gone: outcome.gone };
  }
}

export async function printRecording(folder: string, options: FollowOptions): Promise<void> {
  const frames: FrameEntry[] = [];
  for await (const frame of followRecording(folder, options)) {
    frames.push(frame);
    if (options.json) continue;
    const say = (words: string): void => console.log(printable(`${frame.file}: ${words}`));
    for (const { name, x, y } of frame.moved) say(`${name} moves to ${x}, ${y}.`);
    for (const name of frame.gone) say(`${name} is out of sight.`);
  }
  if (options.json) return console.log(JSON.stringify({ frames }, null, 2));
  const moves = sumOf(frames, ({ moved }) => moved.length);
  console.log(`${counted(moves, 'move')} in ${counted(frames.length, 'frame')}.`);
}
