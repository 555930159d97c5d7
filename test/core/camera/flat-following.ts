import { expect } from 'vitest';
import { type Report, Tracker } from '../../../src-core/camera/tracker';
import { distanceBetween, type Point } from '../../../src-core/geometry/point';
import { BLUE, flatCamera, RED, type Scene, SETUP } from './flat-scene';

export const THERE = { x: 7, y: 3 };

export function following(start: Scene = {}) {
  const shoot = flatCamera();
  const pieces = Object.entries({ red: RED, blue: BLUE }).map(([id, position]) => ({
    id,
    position,
    baseInches: 1,
    heightInches: 0.1,
  }));
  const tracker = new Tracker(SETUP, shoot(start), { pieces });
  return {
    tracker,
    still: (scene: Scene) => tracker.seeStill(shoot({ ...start, ...scene })),
    film(scene: Scene, frames = 1) {
      const takes = Array.from({ length: Math.min(2, frames) }, () => shoot({ ...start, ...scene }));
      return Array.from({ length: frames }, (_, frame) => tracker.see(takes[frame % 2]));
    },
  };
}

export const sightingsIn = (reports: Report[]) => reports.flatMap(({ sighting }) => sighting ?? []);

export function expectOneMove(reports: Report[], id: string, to: Point) {
  const sightings = sightingsIn(reports);
  expect(sightings).toMatchObject([{ moved: [{ id }], gone: [], doubts: [] }]);
  expect(distanceBetween(sightings[0].moved[0].to, to)).toBeLessThan(0.2);
}
