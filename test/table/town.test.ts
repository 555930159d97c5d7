import { expect, it } from 'vitest';
import { distanceToPolygon } from '../../src-core/geometry/polygon';
import { loadReadyTown } from '../../src-core/skedaddle/ready-town';
import { outlineOf } from '../../src-core/skedaddle/terrain';

const town = loadReadyTown();
const { terrain } = town;

it('numbers the town’s buildings for a D6', () => {
  expect(terrain.filter(({ kind }) => kind === 'building').map(({ number }) => number)).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
});

it('leaves open ground for the posses and the animals', () => {
  const starts = [6, 9, 12, 15, 18, 21, 24].flatMap((y) => [
    { x: 4, y },
    { x: 38, y },
  ]);
  const outlines = terrain.filter(({ kind }) => kind !== 'road').map(outlineOf);
  const blocked = [...starts, ...town.horses, ...town.snakes].filter((spot) =>
    outlines.some((outline) => distanceToPolygon(outline, spot) < 1),
  );
  expect(blocked).toEqual([]);
});
