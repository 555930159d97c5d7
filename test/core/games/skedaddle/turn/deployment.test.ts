import { describe, expect, test } from 'vitest';
import {
  deploymentZones,
  numberedBuildings,
  zoneWarning,
} from '../../../../../src-core/games/skedaddle/turn/deployment-zones';
import {
  loadReadyTown,
  openGround,
  shippedLayouts,
} from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { snakesInReach } from '../../../../../src-core/games/skedaddle/rules/rattlesnakes';
import { createBattle } from '../../../../../src-core/games/skedaddle/turn/setup';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { place } from '../scenario/scenario-scene';
import { houseRules, scene, sheetOf } from '../scene';

const waiting = (options = {}) => scene({ Deputy: [20, 20] }, { Thug: [25, 25] }, options);

test('posses stand wholly within 6″ of opposite edges, and further sides take the other two', () => {
  const game = waiting({ others: [{ Cowboy: [9, 9] }, { Priest: [30, 30] }] });
  const [west, east, north, south] = game
    .play({ type: 'deploy', deployment: { kind: 'edges' } })
    .battle.figures.map(({ position }) => position);
  for (const inches of [west.x, 48 - east.x, north.y, 48 - south.y])
    expect(inches + 0.5).toBeLessThanOrEqual(6);
});

test('each character rolls for a numbered building', () => {
  const deploy = { type: 'deploy', deployment: { kind: 'buildings' } } as const;
  expect(waiting().refusal(deploy)).toMatch(/numbered buildings/);
  const game = waiting({ layout: loadReadyTown() }).play(deploy, [2, 1]);
  const [first, second] = numberedBuildings(game.battle);
  for (const [name, { centre, widthInches, depthInches }] of [
    ['Deputy', second],
    ['Thug', first],
  ] as const) {
    expect(Math.abs(game.figure(name).position.x - centre.x)).toBeLessThan(widthInches / 2);
    expect(Math.abs(game.figure(name).position.y - centre.y)).toBeLessThan(depthInches / 2);
  }
});

test('the raiders’ edge is a secret until their first card', () => {
  const game = waiting().play({
    type: 'deploy',
    deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' },
  });
  expect(game.log.join()).not.toMatch(/north/);
  expect(game.draw('Deputy').figure('Thug').status).toBe('reserve');
  expect(game.draw('Thug').log.join()).toMatch(/north edge/);
  expect(game.figure('Thug').status).toBe('standing');
  expect(game.figure('Thug').position.y).toBeLessThan(6);
  expect(game.refusal({ type: 'deploy', deployment: { kind: 'edges' } })).toBe('The gunfight has begun.');
});

test('buildings 2 and 5 take a D6, and a face with no building is rolled again', () => {
  const terrain = [2, 5].map((number) =>
    makePiece({ id: `b${number}`, kind: 'building', number, centre: { x: number * 8, y: 24 } }),
  );
  const game = waiting({ layout: { ...openGround(48, 48), terrain } });
  game.play({ type: 'deploy', deployment: { kind: 'buildings' } }, [3, 5, 2]);
  expect(game.rolls).toEqual(['1D6', '1D6', '1D6']);
  expect(Object.values(game.battle.deployment.buildingIds)).toEqual(['b5', 'b2']);
  expect(zoneWarning(game.battle)).toBeNull();
  expect(zoneWarning(place(game, 'Thug', [40, 24]).battle)).toBe('Thug is outside the building rolled.');
});

test('a base 6.0″ from its edge is in its zone, and one at 6.1″ is not, until the first card', () => {
  const game = scene({ Deputy: [6.5, 20] }, { Thug: [41.4, 25] });
  expect(zoneWarning(game.battle)).toBe('Thug is outside the deployment zone.');
  expect(zoneWarning(game.draw('Deputy').battle)).toBeNull();
});

test('the zones of a raid are the same whichever the secret edge', () => {
  const zones = (edge) =>
    deploymentZones(
      waiting().play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2', edge } }).battle,
    );
  expect(zones('north')).toEqual(zones('west'));
  expect(zones('north')[0].polygon.map(({ x, y }) => [x, y])).toEqual([
    [6, 6],
    [42, 6],
    [42, 42],
    [6, 42],
  ]);
});

test('defenders do not start on top of solid terrain', () => {
  const rock = makePiece({
    id: 'rock',
    kind: 'rock',
    centre: { x: 24, y: 24 },
    widthInches: 4,
    depthInches: 4,
    points: null,
  });
  const game = waiting({ layout: { ...openGround(48, 48), terrain: [rock] } });
  const { x, y } = game
    .play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2' } })
    .figure('Deputy').position;
  expect(Math.max(Math.abs(x - 24), Math.abs(y - 24))).toBeGreaterThan(2.4);
});

describe('nobody is set down in a snake’s reach', () => {
  const threatened = (battle) => battle.figures.filter((figure) => snakesInReach(battle, figure).length > 0);

  test.each([1, 5, 12])('with four sides of %i on any shipped table', (size) => {
    const posse = Array.from({ length: size }, () => sheetOf('Cowboy'));
    const sides = ['A', 'B', 'C', 'D'].map((name) => ({ name, allegiance: 'neutral' as const, posse }));
    for (const { table: layout } of shippedLayouts()) {
      const battle = createBattle(houseRules, { title: 'Four', seed: 'four', layout, sides });
      expect([threatened(battle), zoneWarning(battle)]).toEqual([[], null]);
    }
  });

  test.each([5, 6])('with %i sides of five on any shipped table, none on top of another', (count) => {
    const posse = Array.from({ length: 5 }, () => sheetOf('Cowboy'));
    const sides = [...'ABCDEF']
      .slice(0, count)
      .map((name) => ({ name, allegiance: 'neutral' as const, posse }));
    for (const { table: layout } of shippedLayouts()) {
      const battle = createBattle(houseRules, { title: 'Many', seed: 'many', layout, sides });
      expect([threatened(battle), zoneWarning(battle)]).toEqual([[], null]);
      const spots = battle.figures.map(({ position }) => position);
      const gaps = spots.flatMap((one, at) =>
        spots.slice(at + 1).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1);
    }
  });

  test('as a defender, a raider or a late arrival', () => {
    const game = waiting({
      snakes: [
        [24, 24],
        [24, 4],
      ],
    });
    game.play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' } });
    expect([threatened(game.battle), zoneWarning(game.battle)]).toEqual([[], null]);
    game.draw('Thug').play({ type: 'add-figure', sideId: 'side-2', character: sheetOf('Thief') });
    expect(threatened(game.battle)).toEqual([]);
  });

  test('in a building with a snake at its door', () => {
    const terrain = [1, 2].map((number) =>
      makePiece({
        id: `b${number}`,
        kind: 'building',
        number,
        centre: { x: number * 12, y: 10 },
        depthInches: 8,
      }),
    );
    const game = waiting({ layout: { ...openGround(48, 48), terrain }, snakes: [[11, 14.5]] });
    game.play({ type: 'deploy', deployment: { kind: 'buildings' } }, [1, 1]);
    expect([threatened(game.battle), zoneWarning(game.battle)]).toEqual([[], null]);
  });
});
