import { spawn } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Mark } from '../footage/marking';
import { chess } from './camera-chess';
import type { CameraOptions, Result, Trial } from './camera-games';
import { type Figure, percentile } from './figures';

const TILTS = [0, 45];
const FRAME_MS = 200;

export async function camera(options: CameraOptions): Promise<Figure[]> {
  const real = await chess(options.chess);
  const games = await Promise.all(
    TILTS.map((tilt) => playAt(tilt, { ...options, moves: options.moves / TILTS.length })),
  );
  const tables = games.map(({ table }) => table);
  const results = tables.flatMap((table) => table.results);
  const label = `Rendered, ${options.seeds} seeds`;
  const boards = accuracy(
    `${label}, board games in stills`,
    games.flatMap(({ boards }) => boards.results),
  );
  return [
    ...real,
    ...accuracy(
      `${label}, knowing who acts`,
      results.filter(({ isInBattle }) => isInBattle),
    ),
    ...accuracy(
      `${label}, by looks alone`,
      results.filter(({ isInBattle }) => !isInBattle),
    ),
    ...boards.map((figure) => ({ ...figure, aim: null })),
    ...(options.stills || results.length === 0 ? [] : speed(tables)),
  ];
}

function playAt(tilt: number, options: CameraOptions) {
  const script = fileURLToPath(new URL('camera-games.ts', import.meta.url));
  const args = [...process.execArgv, script, JSON.stringify({ ...options, tilt })];
  const { stdout } = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  return json(stdout) as Promise<{ table: Trial; boards: Trial }>;
}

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
  const rowsOf = ({ tilt, kind }: Result) => [`all at ${tilt}°`, kind];
  const rows = [...new Set(results.flatMap(rowsOf))]
    .sort()
    .map((row) => [row, tally(results.filter((result) => rowsOf(result).includes(row)))]);
  console.error(label);
  new console.Console(process.stderr).table(Object.fromEntries(rows));
}

function accuracy(label: string, results: Result[]): Figure[] {
  if (results.length === 0) return [];
  printBreakdown(label, results);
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

function speed(trials: Trial[]): Figure[] {
  const delays = trials.flatMap((trial) => trial.delays);
  const frames = trials.flatMap((trial) => trial.frames);
  const quietFrames = trials.flatMap((trial) => trial.quietFrames);
  const mean = (samples: number[]) => samples.reduce((sum, each) => sum + each, 0) / samples.length;
  const ofCore = { unit: 'ms', baseline: FRAME_MS, against: 'one core at five frames a second' };
  return [
    {
      name: 'Hand leaving to report, 95th percentile',
      unit: 'frames',
      value:
        percentile(
          delays.map((delay) => delay.frames),
          0.95,
        ) ?? NaN,
      baseline: 1000 / FRAME_MS,
      against: 'one second',
      aim: 1,
    },
    {
      name: 'The same, with the time taken to compare the views',
      unit: 'ms',
      value:
        percentile(
          delays.map((delay) => delay.frames * FRAME_MS + delay.ms),
          0.95,
        ) ?? NaN,
      baseline: 1000,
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
