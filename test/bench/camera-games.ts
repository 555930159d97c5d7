// Plays the rendered games of one camera angle, in a process of its own, and prints the results as JSON.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { boardGame, BOARDS } from '../footage/boards';
import { chanceFrom } from '../footage/chance';
import { atRest } from '../footage/clips';
import type { Mark } from '../footage/marking';
import { decoded } from '../footage/sensor';
import { skirmish } from '../footage/story';
import { Follower } from './camera-follower';

export interface CameraOptions {
  seeds: string;
  moves: number;
  boardMoves: number;
  chess: string;
  stills?: boolean;
  /** A folder also gets the views before and after each failure. */
  failures?: string | true;
}

export interface Result extends Mark {
  tilt: number;
  kind: string;
  isInBattle: boolean;
}

export interface Trial {
  results: Result[];
  /** The rest is of the tracker in a battle. For each right report, the frames since the hand left and the last one's milliseconds. */
  delays: { frames: number; ms: number }[];
  /** Processor milliseconds of every frame, and of those in which nothing was going on. */
  frames: number[];
  quietFrames: number[];
}

const MOVES_A_SCENE = 32;
/** After each event the table rests this many frames, and longer while a tracker is still waiting. */
const REST = { least: 7, most: 25 };

const { tilt, failures, ...options }: CameraOptions & { tilt: number } = JSON.parse(process.argv[2]);

/** Shows a game to a follower for each of `modes`, which say whether it is in a battle. The first is timed. */
async function play(
  seed: string,
  { stage, happenings }: ReturnType<typeof skirmish>,
  moves: number,
  modes: boolean[],
  stills: boolean,
  trial: Trial,
) {
  const turns = chanceFrom(`${seed} turns`);
  let jpeg = await stage.shoot();
  let view = await decoded(jpeg);
  const followers = modes.map((isInBattle) => new Follower(stage, isInBattle, view));
  const [timed] = followers;
  const views = new WeakMap<Buffer, typeof view>();
  const show = async (frame: Buffer) => {
    jpeg = frame;
    views.set(frame, (view = views.get(frame) ?? (await decoded(frame))));
    const [was, said] = [timed.state, timed.sightings.length];
    const [ms] = followers.map((follower) => follower.see(view, stills));
    trial.frames.push(ms);
    if (was === 'watching' && timed.state === 'watching' && said === timed.sightings.length)
      trial.quietFrames.push(ms);
  };
  if (!stills) for await (const frame of atRest(stage, REST.least)) await show(frame);

  let event = 0;
  for (const { kind, changes, frames } of happenings) {
    const before = jpeg;
    // One time in ten, the figure that moves is not the one whose card it is.
    const isInTurn = changes.length > 0 && turns.odds(0.9);
    const expected = (isInTurn ? changes : [turns.pick(stage.actors)]).map(({ name }) => name);
    for (const follower of followers) follower.begin(expected);
    if (stills) await stage.unfilmed(frames);
    else for await (const frame of frames) await show(frame);

    let rested = 0;
    let delay = { frames: 0, ms: 0 };
    for await (const frame of atRest(stage, stills ? 1 : REST.most)) {
      const said = timed.sightings.length;
      await show(frame);
      rested++;
      if (timed.sightings.length > said) delay = { frames: rested, ms: trial.frames.at(-1)! };
      if (rested >= REST.least && followers.every(({ state }) => state !== 'waiting')) break;
    }

    for (const follower of followers) {
      const { isInBattle, sightings, state } = follower;
      const marks = follower.finish(changes, view);
      trial.results.push(...marks.map((mark) => ({ ...mark, tilt, kind, isInBattle })));
      if (isInBattle && marks.some(({ verdict }) => verdict === 'right')) trial.delays.push(delay);
      if (!failures || marks.every(({ verdict, inchesOff = 0 }) => verdict === 'right' && inchesOff <= 0.25))
        continue;
      const name = `${seed}-tilt${tilt}-event${event}`;
      const verdicts = marks.map(
        (mark) => `${mark.name} ${mark.verdict === 'right' ? 'inexact' : mark.verdict}`,
      );
      console.error(
        `${name}, ${kind}, ${isInBattle ? `expecting ${expected.join(' and ')}` : 'by looks'}, ${state}: ${verdicts.join(', ')}`,
      );
      console.error(`  truth ${briefly(changes)}\n  said ${briefly(sightings)}`);
      if (failures === true) continue;
      await mkdir(failures, { recursive: true });
      await writeFile(join(failures, `${name}-before.jpg`), before);
      await writeFile(join(failures, `${name}-after.jpg`), jpeg);
    }
    event++;
    moves -= changes.length;
    if (moves <= 0) return;
  }
}

const briefly = (value: unknown) =>
  JSON.stringify(value, (key, each) =>
    typeof each === 'number' ? Number(each.toFixed(2)) : key && each?.length === 0 ? undefined : each,
  ).replaceAll('"', '');

const [table, boards] = [0, 1].map((): Trial => ({ results: [], delays: [], frames: [], quietFrames: [] }));
const scenes = Math.ceil(options.moves / MOVES_A_SCENE);
for (let scene = 1; scene <= scenes; scene++) {
  const seed = `${options.seeds}-${scene}`;
  await play(
    seed,
    skirmish({ seed, tilt }),
    options.moves / scenes,
    [true, false],
    options.stills ?? false,
    table,
  );
}
for (const name of options.boardMoves > 0 ? Object.keys(BOARDS) : [])
  await play(
    `${options.seeds}-${name}`,
    boardGame(name, `${options.seeds}-1`, tilt),
    options.boardMoves,
    [false],
    true,
    boards,
  );
console.log(JSON.stringify({ table, boards }));
