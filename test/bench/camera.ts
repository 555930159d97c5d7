import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chanceFrom } from '../footage/chance';
import { atRest } from '../footage/clips';
import type { Mark } from '../footage/marking';
import { decoded } from '../footage/sensor';
import { Stage } from '../footage/stage';
import { story } from '../footage/story';
import { chess } from './camera-chess';
import { Follower } from './camera-follower';
import { type Figure, percentile } from './figures';

export interface CameraOptions {
  seeds: string;
  moves: number;
  chess: string;
  stills?: boolean;
  /** A folder also gets the views before and after each failure. */
  failures?: string | true;
}

interface Result extends Mark {
  angle: string;
  kind: string;
  isInBattle: boolean;
}

interface Trial {
  results: Result[];
  /** The rest is of the tracker in a battle. Frames from the hand's leaving to each right report. */
  delays: number[];
  /** Processor milliseconds of every frame, and of those in which nothing was going on. */
  frames: number[];
  quietFrames: number[];
}

const ANGLES = { overhead: 0, '45°': 45 };
const FRAME_MS = 200;
const MOVES_A_SCENE = 32;
/** After each event the table rests this many frames, and longer while a tracker is still waiting. */
const REST = { least: 7, most: 25 };

export async function camera(options: CameraOptions): Promise<Figure[]> {
  const real = await chess(options.chess);
  const trial: Trial = { results: [], delays: [], frames: [], quietFrames: [] };
  const scenes = Math.ceil(options.moves / 2 / MOVES_A_SCENE);
  for (let scene = 1; scene <= scenes; scene++)
    for (const angle of ['overhead', '45°'] as const)
      await play(`${options.seeds}-${scene}`, angle, options.moves / 2 / scenes, options, trial);
  if (scenes === 0) return real;

  const figures = [true, false].flatMap((isInBattle) => {
    const results = trial.results.filter((result) => result.isInBattle === isInBattle);
    const label = `Rendered, ${options.seeds} seeds, ${isInBattle ? 'knowing who acts' : 'by looks alone'}`;
    printBreakdown(label, results);
    return accuracy(label, results);
  });
  return [...real, ...figures, ...(options.stills ? [] : speed(trial))];
}

async function play(
  seed: string,
  angle: keyof typeof ANGLES,
  moves: number,
  { stills = false, failures }: CameraOptions,
  trial: Trial,
) {
  const stage = new Stage({ seed, tilt: ANGLES[angle] });
  const turns = chanceFrom(`${seed} turns`);
  let jpeg = await stage.shoot();
  let view = await decoded(jpeg);
  const followers = [true, false].map((isInBattle) => new Follower(stage, isInBattle, view));
  const [inBattle] = followers;
  const views = new WeakMap<Buffer, typeof view>();
  const show = async (frame: Buffer) => {
    jpeg = frame;
    views.set(frame, (view = views.get(frame) ?? (await decoded(frame))));
    const [was, said] = [inBattle.state, inBattle.sightings.length];
    const [ms] = followers.map((follower) => follower.see(view, stills));
    trial.frames.push(ms);
    if (was === 'watching' && inBattle.state === 'watching' && said === inBattle.sightings.length)
      trial.quietFrames.push(ms);
  };
  if (!stills) for await (const frame of atRest(stage, REST.least)) await show(frame);

  let event = 0;
  for (const { kind, changes, frames } of story(stage)) {
    const before = jpeg;
    // One time in ten, the figure that moves is not the one whose card it is.
    const isInTurn = changes.length > 0 && turns.odds(0.9);
    const expected = (isInTurn ? changes : [turns.pick(stage.actors)]).map(({ name }) => name);
    for (const follower of followers) follower.begin(expected);
    if (stills) await stage.unfilmed(frames);
    else for await (const frame of frames) await show(frame);

    let rested = 0;
    let delay = 0;
    for await (const frame of atRest(stage, stills ? 1 : REST.most)) {
      const said = inBattle.sightings.length;
      await show(frame);
      rested++;
      if (inBattle.sightings.length > said) delay = rested;
      if (rested >= REST.least && followers.every(({ state }) => state !== 'waiting')) break;
    }

    for (const follower of followers) {
      const { isInBattle, sightings, state } = follower;
      const marks = follower.finish(changes, view);
      trial.results.push(...marks.map((mark) => ({ ...mark, angle, kind, isInBattle })));
      if (isInBattle && marks.some(({ verdict }) => verdict === 'right')) trial.delays.push(delay);
      if (!failures || marks.every(({ verdict, inchesOff = 0 }) => verdict === 'right' && inchesOff <= 0.25))
        continue;
      const name = `${seed}-tilt${ANGLES[angle]}-event${event}`;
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

function tally(results: Result[]) {
  const count = (...verdicts: Mark['verdict'][]) =>
    results.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const offs = results.flatMap(({ inchesOff }) => inchesOff ?? []);
  return {
    moves: count('right', 'asked', 'missed', 'wrong'),
    right: count('right'),
    asked: count('asked'),
    missed: count('missed'),
    wrong: count('wrong'),
    false: count('false'),
    needless: count('needless'),
    placed: offs.length,
    'within ¼″': offs.filter((inches) => inches <= 0.25).length,
  };
}

function printBreakdown(label: string, results: Result[]) {
  const rows = [...Object.keys(ANGLES), ...new Set(results.map(({ kind }) => kind).sort())].map((row) => [
    row,
    tally(results.filter(({ angle, kind }) => angle === row || kind === row)),
  ]);
  console.error(label);
  new console.Console(process.stderr).table(Object.fromEntries(rows));
}

function accuracy(label: string, results: Result[]): Figure[] {
  const counts = tally(results);
  const ofMoves = { unit: 'moves', baseline: counts.moves, against: 'all' };
  return [
    {
      name: `${label}: not right without a question`,
      value: counts.moves - counts.right,
      ...ofMoves,
      aim: 0.02,
    },
    { name: `${label}: asked about`, value: counts.asked, ...ofMoves, aim: null },
    { name: `${label}: needless questions`, value: counts.needless, ...ofMoves, aim: null },
    {
      name: `${label}: silently wrong`,
      value: counts.missed + counts.wrong + counts.false,
      ...ofMoves,
      aim: 0.005,
    },
    {
      name: `${label}: over 0.25" off`,
      value: counts.placed - counts['within ¼″'],
      unit: 'moves',
      baseline: counts.placed,
      against: 'those placed',
      aim: 0.05,
    },
  ];
}

function speed({ delays, frames, quietFrames }: Trial): Figure[] {
  const mean = (samples: number[]) => samples.reduce((sum, each) => sum + each, 0) / samples.length;
  const ofCore = { unit: 'ms', baseline: FRAME_MS, against: 'one core at five frames a second' };
  return [
    {
      name: 'Hand leaving to report, 95th percentile',
      unit: 'frames',
      value: percentile(delays, 0.95) ?? NaN,
      baseline: 1000 / FRAME_MS,
      against: 'one second',
      aim: 1,
    },
    { name: 'Tracker alone, a quiet frame', value: mean(quietFrames), ...ofCore, aim: 0.25 },
    { name: 'Tracker alone, the mean frame of unbroken play', value: mean(frames), ...ofCore, aim: 0.25 },
    {
      name: 'Tracker alone, a frame at the 99th percentile',
      value: percentile(frames, 0.99),
      ...ofCore,
      aim: null,
    },
  ];
}
