import { describe, expect, it } from 'vitest';
import { distanceBetween, pointAlong } from '../../../src-core/geometry/point';
import { contains, distanceToPolygon, nearestOnSegment } from '../../../src-core/geometry/polygon';
import { shippedLayouts } from '../../../src-core/games/skedaddle/rules/ready-town';
import { edgesOfPiece, outlineOf, wallSpans } from '../../../src-core/table/terrain';

const inchesFrom = (piece, spot) =>
  piece.kind === 'wall-line'
    ? Math.min(...edgesOfPiece(piece).map((edge) => distanceBetween(nearestOnSegment(edge, spot), spot)))
    : distanceToPolygon(outlineOf(piece), spot);

const rimOf = (piece) =>
  edgesOfPiece(piece).flatMap(([from, to]) =>
    Array.from({ length: 20 }, (_, step) => pointAlong(from, to, step / 20)),
  );

it('ships the town and two other layouts', () => {
  expect(shippedLayouts().map(({ name }) => name)).toEqual(['Dry Fork', 'Tin Cup Junction', 'Rattler Creek']);
});

describe.each(shippedLayouts())('$name', ({ table }) => {
  const { terrain, widthInches: width, heightInches: height } = table;
  const standing = terrain.filter(({ heightInches }) => heightInches >= 0.5);
  const obstaclesAt = (spots, inches) =>
    spots.flatMap((spot) =>
      standing
        .filter((piece) => inchesFrom(piece, spot) < inches)
        .map(({ id }) => `${id} at ${spot.x}, ${spot.y}`),
    );

  it('numbers its buildings for a D6, and gives every piece its own id', () => {
    expect(terrain.flatMap(({ number }) => number ?? [])).toEqual([1, 2, 3, 4, 5, 6]);
    expect(new Set(terrain.map(({ id }) => id)).size).toBe(terrain.length);
  });

  it('keeps every piece on the table', () => {
    const isOff = ({ x, y }) => Math.min(x, y, width - x, height - y) < -0.01;
    expect(terrain.filter((piece) => outlineOf(piece).some(isOff)).map(({ id }) => id)).toEqual([]);
  });

  it('stands no piece in another, except where fences meet', () => {
    const clashes = standing.flatMap((first) =>
      standing
        .filter((second) => first !== second && !(first.kind === 'fence' && second.kind === 'fence'))
        .filter((second) => {
          // Round pieces leave the corners of their boxes empty.
          if (first.kind === 'barrel' && second.kind === 'barrel')
            return (
              distanceBetween(first.centre, second.centre) < (first.widthInches + second.widthInches) / 2
            );
          const outline = outlineOf(second);
          return rimOf(first).some((spot) => contains(outline, spot));
        })
        .map((second) => `${first.id} in ${second.id}`),
    );
    expect(clashes).toEqual([]);
  });

  it('leaves room for a posse of six at each of the four edges, and for the animals', () => {
    const starts = [-7.5, -4.5, -1.5, 1.5, 4.5, 7.5].flatMap((along) => [
      { x: 4, y: height / 2 + along },
      { x: width - 4, y: height / 2 + along },
      { x: width / 2 + along, y: 4 },
      { x: width / 2 + along, y: height - 4 },
    ]);
    expect(obstaclesAt(starts, 0.5)).toEqual([]);
    expect(obstaclesAt([...table.horses, ...table.snakes], 1)).toEqual([]);
  });

  it('gives every building a door, fits each opening in its wall, and blocks no doorway', () => {
    for (const piece of terrain.filter(({ kind }) => kind === 'building')) {
      const cut = wallSpans(piece).filter(({ opening }) => opening);
      expect(cut).toHaveLength(piece.openings.length);
      for (const { segment, opening } of cut)
        expect(distanceBetween(...segment)).toBeCloseTo(opening.widthInches);
      const doors = cut.filter(({ opening }) => opening.kind === 'door');
      expect(doors.length).toBeGreaterThan(0);
      const doorways = doors.map(({ segment }) => pointAlong(...segment, 0.5));
      expect(obstaclesAt(doorways, 1).filter((found) => !found.startsWith(`${piece.id} `))).toEqual([]);
    }
  });
});
