import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apart, type Spot } from '../footage/vectors';
import type { Figure } from './figures';

/** What happens in Wolfgang Fahl's clip of the scholar's mate, model-labelled: the piece, the middle of its new square, and between which frames. */
const EVENTS: { name: string; to: Spot | null; frames: [number, number] }[] = [
  { name: 'e2', to: { x: 9, y: 7 }, frames: [22, 62] },
  { name: 'e7', to: { x: 7, y: 7 }, frames: [22, 62] },
  { name: 'd1', to: { x: 7, y: 1 }, frames: [62, 86] },
  { name: 'b8', to: { x: 5, y: 11 }, frames: [86, 116] },
  { name: 'f1', to: { x: 9, y: 11 }, frames: [116, 188] },
  { name: 'g8', to: { x: 5, y: 5 }, frames: [188, 212] },
  { name: 'f7', to: null, frames: [212, 275] },
  { name: 'd1', to: { x: 3, y: 5 }, frames: [212, 275] },
];
const HALF_A_SQUARE = 1;
/** The clip is faster than life, so the next hand may come before the view has settled. */
const FRAMES_LATE = 30;

interface Followed {
  frames: { moved: ({ name: string } & Spot)[]; gone: string[] }[];
}

/** Runs the real clip through the built `sidewinder follow`. */
export async function chess(folder: string): Promise<Figure[]> {
  const clip = join(folder, 'chess.avi');
  const lack = !existsSync(clip)
    ? `there is no ${clip}`
    : spawnSync('ffmpeg', ['-version']).error && 'ffmpeg is not installed';
  if (lack) {
    console.error(`Real footage was NOT measured: ${lack}.`);
    return [];
  }

  const reports = (await follow(clip, join(folder, 'chess-setup.json'))).frames.flatMap(
    ({ moved, gone }, frame) => [
      ...moved.map(({ name, ...to }) => ({ name, to, frame })),
      ...gone.map((name) => ({ name, to: null, frame })),
    ],
  );
  const missed = EVENTS.filter(({ name, to, frames: [first, last] }) => {
    const found = reports.findIndex(
      (report) =>
        report.name === name &&
        report.frame >= first &&
        report.frame <= last + FRAMES_LATE &&
        (to && report.to ? apart(to, report.to) < HALF_A_SQUARE : to === report.to),
    );
    if (found >= 0) reports.splice(found, 1);
    return found < 0;
  });
  for (const event of missed) console.error(`Chess, missed: ${JSON.stringify(event)}`);
  for (const report of reports) console.error(`Chess, false: ${JSON.stringify(report)}`);
  const ofEvents = {
    unit: 'events',
    baseline: EVENTS.length,
    against: 'its 7 moves and the capture',
    aim: 0,
  };
  return [
    { name: 'Real chess clip: missed', value: missed.length, ...ofEvents },
    { name: 'Real chess clip: false', value: reports.length, ...ofEvents },
  ];
}

async function follow(clip: string, setup: string): Promise<Followed> {
  const frames = await mkdtemp(join(tmpdir(), 'sidewinder-chess-'));
  try {
    execFileSync('ffmpeg', ['-loglevel', 'error', '-i', clip, '-q:v', '2', join(frames, '%04d.jpg')]);
    const args = ['out/main/cli.js', 'follow', frames, '--setup', setup, '--json'];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  } finally {
    await rm(frames, { recursive: true });
  }
}
