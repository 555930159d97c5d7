import { expect, test } from 'vitest';
import { cameraModel } from '../../../src-core/camera/camera-model';
import { findBase } from '../../../src-core/camera/find-base';
import { glanceAt, looksDifferent } from '../../../src-core/camera/glance';
import { LiveStraightener } from '../../../src-core/camera/live-straightener';
import { cornersOf } from '../../../src-core/geometry/bounds';
import { distanceBetween } from '../../../src-core/geometry/point';
import { decoded } from '../../footage/sensor';
import { Stage } from '../../footage/stage';

function picture(width: number, height: number, colour: (x: number, y: number) => number[]) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++)
    data.set([...colour(at % width, Math.floor(at / width)), 255], 4 * at);
  return { width, height, data };
}

test('a click on a leaning miniature gives its base, and one on bare ground gives that spot', async () => {
  const at = { x: 12, y: 5 };
  const figures = [{ name: 'Abel', ...at }];
  const stage = new Stage({
    seed: 'click',
    tilt: 45,
    pixels: [640, 360],
    inches: [24, 18],
    buildings: 0,
    bendsLines: false,
    figures,
  });
  const frame = await decoded(await stage.shoot());
  const model = cameraModel({ widthInches: 24, heightInches: 18, corners: stage.corners() }, frame);
  const chest = model.toTable(model.toPixel(at, 0.9));
  expect(distanceBetween(chest, at)).toBeGreaterThan(0.8);
  expect(distanceBetween(findBase(frame, model, chest, 1), at)).toBeLessThan(0.25);
  expect(findBase(frame, model, { x: 6, y: 13 }, 1)).toEqual({ x: 6, y: 13 });
});

test('the live picture is what lies between the corners, and is clear beyond the frame', () => {
  const frame = picture(100, 80, (x, y) => [2 * x, 3 * y, 200]);
  const straightener = new LiveStraightener(
    { widthInches: 45, heightInches: 30, corners: cornersOf(20, 10, 110, 70) },
    frame,
  );
  expect(straightener.size).toEqual({ width: 90, height: 60 });
  const target = { ...straightener.size, data: new Uint8ClampedArray(4 * 90 * 60) };
  straightener.straighten(frame, target);
  const colourAt = (x: number, y: number) => [...target.data.slice(4 * (90 * y + x), 4 * (90 * y + x + 1))];
  expect(colourAt(30, 20)).toEqual([100, 90, 200, 255]);
  expect(colourAt(85, 20)).toEqual([0, 0, 0, 0]);
});

test('a glance notices a miniature, and not the grain', () => {
  const ground = (grain: number, hasFigure = false) =>
    glanceAt(
      picture(480, 270, (x, y) =>
        hasFigure && Math.hypot(x - 200, y - 100) < 4
          ? [60, 60, 90]
          : [150 + ((x + y) % 2 ? grain : -grain), 130, 90],
      ),
    );
  expect(looksDifferent(ground(20), ground(-20))).toBe(false);
  expect(looksDifferent(ground(0), ground(0, true))).toBe(true);
});
