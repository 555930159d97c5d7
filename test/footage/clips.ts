import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chanceFrom } from './chance';
import { Stage, type StageOptions } from './stage';
import type { Happening } from './story';
import type { Spot } from './vectors';

/** The setup file of `sidewinder follow`, as a player would click it: corners about two pixels off at 1080p, and figures about 0.1". */
export function clickedSetup(stage: Stage) {
  const { width, eye } = stage.webcam.mounting;
  const chance = chanceFrom(`clicks ${eye.join()}`);
  const off = (value: number, deviation: number) => Number((value + chance.normal(deviation)).toFixed(2));
  const slip = Math.max(1, (1.5 * width) / 1920);
  return {
    widthInches: stage.inches[0],
    heightInches: stage.inches[1],
    corners: stage.corners().map(({ x, y }) => [off(x, slip), off(y, slip)]),
    figures: stage.actors.map(({ name, at, baseInches }) => ({
      name,
      x: off(at!.x, 0.07),
      y: off(at!.y, 0.07),
      baseInches,
    })),
  };
}

/** Frames of a table that nobody touches. Three exposures are repeated, to save time. */
export async function* atRest(stage: Stage, frames: number) {
  const exposures: Buffer[] = [];
  for (let frame = 0; frame < frames; frame++) yield (exposures[frame % 3] ??= await stage.shoot());
}

/** Writes JPEG frames, setup.json and truth.json. With `stills`, each event leaves one settled frame. */
export async function writeFolder(
  folder: string,
  stage: Stage,
  happenings: Iterator<Happening>,
  count: number,
  stills: boolean,
) {
  await mkdir(folder, { recursive: true });
  const writeJson = (name: string, value: unknown) =>
    writeFile(join(folder, name), JSON.stringify(value, null, 1));
  let written = 0;
  const fileOf = (frame: number) => `${String(frame).padStart(5, '0')}.jpg`;
  const write = async (frames: AsyncIterable<Buffer>) => {
    for await (const jpeg of frames) await writeFile(join(folder, fileOf(written++)), jpeg);
  };

  await writeJson('setup.json', clickedSetup(stage));
  const start = {
    corners: stage.corners(),
    figures: stage.actors.map(({ name, at, isMounted }) => ({ name, ...at, isMounted })),
  };
  await write(atRest(stage, stills ? 1 : 6));
  const events = [];
  while (events.length < count) {
    const { kind, changes, frames } = happenings.next().value as Happening;
    const first = fileOf(written);
    await (stills ? stage.unfilmed(frames) : write(frames));
    const settled = fileOf(written);
    await write(atRest(stage, stills ? 1 : 7));
    events.push({
      kind,
      first,
      settled,
      last: fileOf(written - 1),
      changes,
      ...(kind === 'bump' && { corners: stage.corners() }),
    });
  }
  await writeJson('truth.json', { ...start, buildings: stage.outlines(), events });
}

/** A wait, or one visit of a hand that takes figures to new spots, or off the table. */
type Beat = { seconds: number } | { name: string; to: Spot | null; isLaidDown?: boolean }[];

/**
 * Writes a clip for Chromium's `--use-file-for-fake-video-capture`, and gives its exact corners in pixels.
 * Chromium plays 30 frames a second and then starts again, so end with a wait that outlasts the test.
 */
export async function writeMjpeg(file: string, options: StageOptions, beats: Beat[]) {
  const stage = new Stage({ pixels: [960, 540], buildings: 0, bendsLines: false, ...options });
  const frames: Buffer[] = [];
  for (const beat of beats) {
    const shots = Array.isArray(beat)
      ? stage.handle(
          beat.map(({ name, to, isLaidDown }) => [
            stage.actors.find((actor) => actor.name === name)!,
            { at: to, heading: stage.chance.turn(), isLaidDown },
          ]),
        )
      : atRest(stage, beat.seconds * 5);
    for await (const jpeg of shots) frames.push(...Array<Buffer>(6).fill(jpeg));
  }
  await writeFile(file, frames);
  return {
    corners: stage.corners(),
    width: stage.webcam.mounting.width,
    height: stage.webcam.mounting.height,
  };
}
