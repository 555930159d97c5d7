import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { inchesToSegment, roundBase } from '../../../src-core/geometry/base';
import { contains, legsOf } from '../../../src-core/geometry/polygon';
import { planMove } from '../../../src-core/games/skedaddle/actions/movement';
import { costInches, walkRoute } from '../../../src-core/table/paths';
import { reachableGround } from '../../../src-core/table/reachable-ground';
import { RouteSearch } from '../../../src-core/table/route-search';
import { shortestRoute } from '../../../src-core/table/shortest-route';
import { outlineOf, TERRAIN_KINDS } from '../../../src-core/table/terrain';
import { makePiece, type PieceOutline, shapeThrough } from '../../../src-core/table/terrain-kinds';
import { CREEK, mainStreet, SALOON } from '../games/skedaddle/main-street';
import { point, scene, type Spot } from '../games/skedaddle/scene';

const COSTS = { climbCost: 1, difficultGroundCost: 2, difficultLineInches: 1 };

const tableOf = (pieces: PieceOutline[]) => ({
  widthInches: 36,
  heightInches: 30,
  backdrop: null,
  terrain: pieces.map(makePiece),
});

const wall = (...spots: Spot[]): PieceOutline => ({
  id: `wall ${spots[0]}`,
  kind: 'wall-line',
  ...shapeThrough(spots.map(point)),
});

function inches(pieces: PieceOutline[], from: Spot, to: Spot, baseInches = 1, within = Infinity) {
  const route = shortestRoute(tableOf(pieces), COSTS, roundBase(point(from), baseInches), point(to), within);
  return route && costInches(route);
}

describe('the shortest route', () => {
  test('is straight over open ground', () => {
    expect(inches([], [1, 1], [4, 5])).toBe(5);
  });

  test('rounds the end of a wall, half a base away', () => {
    // Two tangents of √(5² − 0.5²) = 4.97″, and 118° of a 0.5″ circle, 1.03″.
    const pieces = [wall([10, 0], [10, 14])];
    expect(inches(pieces, [7, 10], [13, 10])).toBeCloseTo(10.98, 0.6);
    expect(inches(pieces, [7, 10], [13, 10], 1, 10)).toBeNull();
  });

  test('goes in by an open door, and not by the window that is nearer', () => {
    expect(inches([SALOON], [20, 15], [20, 10])).toBe(5);
    const route = shortestRoute(tableOf([SALOON]), COSTS, roundBase(point([18, 14]), 1), point([18, 11]));
    // About the jamb at 19.35″: two tangents of 1.95″, and 113° of a 0.5″ circle, 0.98″.
    expect(costInches(route)).toBeCloseTo(4.89, 0.6);
  });

  test('finds no way past a shut door, open windows or not', () => {
    const openings = makePiece(SALOON).openings.map((one) => ({ ...one, open: one.kind === 'window' }));
    expect(inches([{ ...SALOON, openings }], [20, 15], [20, 10], 0.5)).toBeNull();
  });

  test('takes a gap as wide as the base, and no narrower', () => {
    const gap = (width: number) => [wall([10, 0], [10, 10]), wall([10, 10 + width], [10, 30])];
    expect(inches(gap(1), [7, 10.5], [13, 10.5])).toBe(6);
    expect(inches(gap(1), [9, 5], [11, 5])).not.toBeNull();
    expect(inches(gap(0.8), [7, 10.4], [13, 10.4])).toBeNull();
    expect(inches(gap(1), [7, 10.5], [13, 10.5], 1.5)).toBeNull();
  });

  test('lets a base that stands against a wall walk along it and round it', () => {
    expect(inches([SALOON], [17.2, 12.8], [19, 12.8])).toBe(1.8);
    expect(inches([SALOON], [18, 12.7], [16.8, 9])).toBeLessThan(5.5);
  });

  test('neither starts nor ends inside something impassable', () => {
    const wagon: PieceOutline = { id: 'wagon', kind: 'wagon', centre: { x: 10, y: 10 } };
    expect(inches([wagon], [5, 10], [10, 10])).toBeNull();
    expect(inches([wagon], [10, 10], [5, 10])).toBeNull();
  });

  test('wades where that is cheaper, and goes round where it is not', () => {
    expect(inches([CREEK], [11, 20], [15, 20])).toBe(6);
    // By the bank at 14″: √2 + 2 + √2.
    expect(inches([CREEK], [11, 15], [15, 15])).toBe(4.8);
  });

  test('crosses difficult ground more squarely than a straight line would', () => {
    // Straight is 10″ + 3.3″. Drifting 1″ in the water is 2 × √5 + √(4² + 7²) = 12.5″.
    expect(inches([CREEK], [10, 16.5], [16, 24.5])).toBe(12.5);
  });

  test('pays to cross a difficult wall line, unless its end is near', () => {
    const hedge = { ...wall([10, 0], [10, 14]), movement: 'difficult' } as const;
    expect(inches([hedge], [7, 5], [13, 5])).toBe(7);
    expect(inches([hedge], [7, 13], [13, 13])).toBe(6.3);
  });

  test.each(['a', 'b', 'c', 'd'])('is one that the rules accept at the same cost, on table %s', (seed) => {
    const random = seedrandom(seed);
    const anywhere = (): Spot => [Math.round(random() * 3600) / 100, Math.round(random() * 3000) / 100];
    const pieces = Array.from({ length: 34 }, (_, index) => ({
      id: `piece-${index}`,
      kind: TERRAIN_KINDS[index % TERRAIN_KINDS.length],
      centre: point(anywhere()),
      rotationDegrees: Math.round(random() * 360),
    }));
    const game = scene({ Deputy: [1, 1] }, { Thug: [35, 29] }, mainStreet(pieces)).draw('Deputy');
    const { table } = game.battle;
    const corners = table.terrain
      .filter(({ movement }) => movement === 'impassable')
      .flatMap((one) => outlineOf(one));
    let bent = 0;
    for (let trial = 0; trial < 40; trial++) {
      const [from, to] = [point(anywhere()), point(anywhere())];
      const base = roundBase(from, 1);
      const route = shortestRoute(table, COSTS, base, to);
      if (!route) continue;
      if (route.points.length > 2) bent++;
      const plan = planMove(game.battle, { ...game.figure('Deputy'), position: from }, route.points.slice(1));
      expect(plan).toMatchObject({ inches: costInches(route), warnings: [], end: { centre: to } });

      const search = new RouteSearch(table, COSTS, base, Infinity);
      const priced = legsOf(route.points).reduce((sum, leg) => sum + search.legInches(...leg), 0);
      expect(priced).toBeCloseTo(route.groundInches + route.difficultInches, 4);
      for (const leg of legsOf(route.points.slice(1, -1)))
        expect(Math.min(...corners.map((at) => inchesToSegment(roundBase(at, 0), leg)))).toBeGreaterThan(
          0.45,
        );

      const straight = walkRoute(table, COSTS, { position: from, elevationInches: 0 }, [to]);
      if (search.legInches(from, to) < Infinity)
        expect(plan.inches).toBeLessThanOrEqual(costInches(straight));
    }
    expect(bent).toBeGreaterThan(15);
  });
});

test('reachable ground stops at walls, spreads through doors and is shorter over water', () => {
  const grounds = reachableGround(tableOf([SALOON, CREEK]), COSTS, roundBase(point([17, 15]), 1), [6, 12]);
  const moves = (spot: Spot) =>
    grounds.findIndex((ground) => ground.filter((outline) => contains(outline, point(spot))).length % 2) + 1;
  expect([moves([17, 20.8]), moves([17, 21.2]), moves([17, 26.8]), moves([17, 27.2])]).toEqual([1, 2, 2, 0]);
  // Just inside the door, and a corner that is 5.5″ away through the wall.
  expect([moves([20, 11.5]), moves([17.5, 9.5])]).toEqual([1, 2]);
  // 3″ to the bank, then 1″ of water; and the far bank, 5.4″ away, which costs 7″ wading.
  expect([moves([13, 16]), moves([12, 17])]).toEqual([1, 2]);
});
