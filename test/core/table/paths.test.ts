import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { undo } from '../../../src-core/engine/history';
import { turned } from '../../../src-core/geometry/point';
import { doorAt, doorsNearestTo } from '../../../src-core/games/skedaddle/by-hand/doors';
import { readCharge, readDrag, readMove } from '../../../src-core/games/skedaddle/actions/dragging';
import { landingAt, readThrow } from '../../../src-core/games/skedaddle/actions/dynamite';
import { areInContact, inchesBetween } from '../../../src-core/games/skedaddle/rules/measuring';
import { routeOf } from '../../../src-core/games/skedaddle/rules/walking';
import { findNamed } from '../../../src-core/reading/names';
import { CREEK, mainStreet, SALOON } from '../games/skedaddle/main-street';
import { houseRules, point, type Scene, scene, type Spot } from '../games/skedaddle/scene';

const deputyAt = (at: Spot, options = {}) =>
  scene({ Deputy: at }, { Thug: [34, 28] }, { ...mainStreet(), ...options }).draw('Deputy');
const read = (game: Scene, ...spots: Spot[]) =>
  readMove(game.battle, game.figure('Deputy'), spots.map(point));
const to = (spot: Spot, roof?: boolean) => ({ type: 'move' as const, waypoints: [point(spot)], roof });
const shutDoor = { type: 'set-door', pieceId: 'saloon', index: 0, open: false } as const;

describe('difficult ground', () => {
  test('counts double for the part that is crossed', () => {
    expect(read(deputyAt([11, 20]), [15, 20])).toMatchObject({
      label: '6.0″ of 6″',
      notes: ['+2.0″ for difficult ground'],
    });
    expect(read(deputyAt([11, 20]), [13, 20]).label).toBe('3.0″ of 6″');
    expect(deputyAt([11, 20]).act('Deputy', to([15, 20])).log).toEqual([
      'Deputy moves 6.0″.',
      'That is 4.0″, +2.0″ for difficult ground.',
    ]);
  });

  test('can put a spot out of reach, and can be walked round', () => {
    expect(deputyAt([10, 20]).whyNot('Deputy', to([20.1, 20]))).toBe('That is 12.1″; Deputy can move 12″.');
    expect(read(deputyAt([11, 15]), [11, 13], [15, 13], [15, 15])).toMatchObject({
      label: '8.0″ of 12″ · 2 actions',
      notes: [],
    });
  });

  test('counts once where two pieces overlap', () => {
    const game = deputyAt([11, 20], mainStreet([CREEK, { ...CREEK, id: 'brush', kind: 'area' }]));
    expect(read(game, [15, 20]).label).toBe('6.0″ of 6″');
  });

  test('adds 1″ for a difficult wall line', () => {
    const wire = mainStreet([
      { id: 'wire', kind: 'wall-line', centre: { x: 10, y: 10 }, movement: 'difficult' },
    ]);
    expect(read(deputyAt([10, 8], wire), [10, 12])).toMatchObject({ label: '5.0″ of 6″', warnings: [] });
  });
});

describe('warnings', () => {
  test.each([
    [20, []],
    [21, ['Crosses a wall of the Saloon']],
    [22, ['Crosses a window of the Saloon']],
  ])('walking into the Saloon at %d″', (x, warnings) => {
    expect(read(deputyAt([x, 15]), [x, 11])).toMatchObject({ allowed: true, warnings });
  });

  test('a wall stops no move, but the log keeps the warning', () => {
    const game = deputyAt([21, 15]).act('Deputy', to([21, 11]));
    expect(game.figure('Deputy').position).toEqual({ x: 21, y: 11 });
    expect(game.log).toContain('⚠ Crosses a wall of the Saloon.');
  });

  test('a wagon is in the way', () => {
    const game = deputyAt([10, 7], mainStreet([{ id: 'wagon', kind: 'wagon', centre: { x: 10, y: 10 } }]));
    expect(read(game, [10, 13]).warnings).toEqual(['Crosses the Wagon']);
  });

  test('a snake’s reach counts where a move ends, and not on the way', () => {
    const game = deputyAt([17, 20], { snakes: [[25, 20]] });
    expect(read(game, [21, 20]).warnings).toEqual([expect.stringMatching(/^Ends in reach of .*snake/i)]);
    expect(read(game, [20.9, 20]).warnings).toEqual([]);
    expect(read(game, [21, 20], [17, 21]).warnings).toEqual([]);
  });
});

describe('doors', () => {
  test('shutting one is free, bars the way, and can be undone', () => {
    const game = deputyAt([20, 15]).play(shutDoor);
    expect(game.log).toEqual(['Shut the door of the Saloon.']);
    expect(game.battle.activation.actionsLeft).toBe(2);
    expect(read(game, [20, 11]).warnings).toEqual(['Crosses a shut door of the Saloon']);
    expect(undo(game.timeline).state.table.terrain[0].openings[0].open).toBe(true);
  });

  test('one that is not there is refused', () => {
    expect(deputyAt([20, 15]).refusal({ ...shutDoor, index: 3 })).toBe('That door is not on the table.');
  });

  test('are found under the pointer, and listed nearest first', () => {
    const { table } = deputyAt([20, 15]).battle;
    expect(doorAt(table, point([20.5, 12.7]), 0.3).change).toEqual({
      pieceId: 'saloon',
      index: 0,
      open: false,
    });
    expect(doorAt(table, point([20.5, 12.9]), 0.3)).toBeUndefined();
    expect(doorsNearestTo(table, point([17, 14])).map(({ label }) => label)).toEqual([
      'Shut window 2 of the Saloon',
      'Shut the door of the Saloon',
      'Shut window 1 of the Saloon',
    ]);
  });
});

describe('roofs', () => {
  const onRoof = () => deputyAt([21, 14]).act('Deputy', to([21, 11], true));

  test('climbing 3″ costs 3″, and crosses no wall', () => {
    expect(onRoof().log).toEqual([
      'Deputy moves 6.0″.',
      'That is 3.0″, +3.0″ for climbing.',
      'Deputy stands 3″ up.',
    ]);
    expect(undo(onRoof().timeline).state.figures[0].elevationInches).toBe(0);
  });

  test('a figure stays up until the roof ends, then pays to come down', () => {
    expect(read(onRoof(), [18, 11])).toMatchObject({ label: '3.0″ of 6″', onRoof: true });
    expect(read(onRoof(), [24, 11])).toMatchObject({ label: '6.0″ of 6″', warnings: [] });
    expect(
      onRoof()
        .act('Deputy', to([24, 11]))
        .figure('Deputy').elevationInches,
    ).toBe(0);
  });

  test('a gap between roofs is climbed down and up', () => {
    const game = deputyAt(
      [22, 10],
      mainStreet([SALOON, { ...SALOON, id: 'bank', centre: { x: 27, y: 10 } }]),
    );
    expect(read(game.edit('Deputy', { elevationInches: 3 }), [25, 10]).notes).toEqual(['+6.0″ for climbing']);
  });

  test('a rider must dismount to climb one, whether moving or charging', () => {
    const game = deputyAt([21, 14], { horses: [[21, 14]] }).seat('Deputy');
    expect(game.whyNot('Deputy', to([21, 11], true))).toBe('Deputy must dismount to climb.');
    game.play({ type: 'place', pieceId: game.id('Thug'), to: point([20, 9]), roof: true });
    expect(game.whyNot('Deputy', { type: 'charge', target: 'Thug' })).toBe('Deputy must dismount to climb.');
    expect(readCharge(game.battle, game.figure('Deputy'), game.figure('Thug')).allowed).toBe(false);
    game.act('Deputy', to([21, 11], true), [], { waive: true });
    expect(game.figure('Deputy').elevationInches).toBe(3);
    expect(game.whyNot('Deputy', to([26, 11]))).toBeNull();
  });

  test('a rider can go up a hill', () => {
    const hill = { ...SALOON, kind: 'area', sight: 'blocks', movement: 'open', heightInches: 2 } as const;
    const game = deputyAt([21, 14], { ...mainStreet([hill]), horses: [[21, 14]] }).seat('Deputy');
    expect(game.act('Deputy', to([21, 11], true)).figure('Deputy').elevationInches).toBe(2);
  });

  test('a figure is placed on one by hand for nothing', () => {
    const game = deputyAt([21, 14]);
    const placing = { pieceId: game.id('Deputy'), to: point([21, 11]), roof: true };
    expect(readDrag(game.battle, { ...placing, byHand: true, corners: [], ontoId: null }).label).toBe(
      '3.0″ by hand · on the roof',
    );
    expect(game.play({ type: 'place', ...placing }).log).toEqual([
      'By hand: Deputy is moved 3.0″.',
      'Deputy stands 3″ up.',
    ]);
    expect(game.play({ type: 'place', ...placing, roof: false }).figure('Deputy').elevationInches).toBe(0);
    expect(game.battle.activation.actionsLeft).toBe(2);
  });
});

describe('a charge', () => {
  const brawl = (deputy: Spot, thug: Spot, friends = {}) =>
    scene({ Deputy: deputy, ...friends }, { Thug: thug }, mainStreet());
  const charge = (game: Scene, ...corners: Spot[]) =>
    readCharge(game.draw('Deputy').battle, game.figure('Deputy'), game.figure('Thug'), corners.map(point));

  test('stops in base contact, by way of its waypoints', () => {
    const game = brawl([2, 2], [5, 6]).draw('Deputy');
    game.act('Deputy', { type: 'charge', target: 'Thug', corners: [point([5, 2])] }, [1, 1]);
    expect(game.figure('Deputy').position).toEqual({ x: expect.closeTo(5, 3), y: expect.closeTo(5, 3) });
    expect(areInContact(game.battle, game.id('Deputy'), game.id('Thug'))).toBe(true);
    expect(charge(brawl([2, 2], [5, 6]), [5, 2]).label).toBe('Charge 6.0″ of 6″');
  });

  test('pays for difficult ground', () => {
    expect(
      brawl([11, 20], [16.1, 20]).draw('Deputy').whyNot('Deputy', { type: 'charge', target: 'Thug' }),
    ).toBe('That way costs 6.1″; Deputy’s charge reaches 6″.');
    expect(charge(brawl([11, 20], [16.1, 20]))).toMatchObject({
      label: 'Charge 6.1″ of 6″ · too far',
      allowed: false,
    });
  });

  test('goes round a friend to the nearest free place on the base', () => {
    const { end } = charge(brawl([2, 5], [6, 5], { Judge: [5, 5] }));
    const from = (x: number) => Math.hypot(end.centre.x - x, end.centre.y - 5);
    expect(from(6)).toBeCloseTo(1);
    expect(from(5)).toBeGreaterThan(0.9);
    expect(from(5)).toBeLessThan(1.05);
  });

  test('climbs to a target on a roof', () => {
    const game = brawl([21, 14], [21, 10]).edit('Thug', { elevationInches: 3 });
    expect(charge(game)).toMatchObject({
      label: 'Charge 6.0″ of 6″',
      warnings: [],
      route: { endElevationInches: 3 },
    });
  });
});

describe('a blast template', () => {
  const siege = () =>
    scene({ Prospector: [21, 21], Judge: [21, 17] }, { Thug: [21, 11], Bandit: [24.6, 14] }, mainStreet());
  const aimed = (game: Scene, at: Spot) =>
    readThrow(
      game.battle,
      game.figure('Prospector'),
      findNamed(houseRules.weapons, 'Dynamite'),
      landingAt(game.battle, point(at)),
    );

  test('lists who is caught, and warns of friends', () => {
    expect(aimed(siege(), [21, 14])).toMatchObject({
      label: '6.5″ of 8″',
      notes: ['Catches Judge and Thug'],
      warnings: ['Own side caught: Judge'],
    });
    expect(aimed(siege(), [15, 21]).notes).toEqual(['Catches nobody']);
  });

  test('spares those behind walls only by the house switch', () => {
    const game = siege().play({ type: 'set-switch', key: 'wallsStopBlasts', on: true });
    expect(aimed(game, [21, 14]).notes).toEqual(['Catches Judge', 'Walls shelter Thug']);
  });
});

test('a path’s cost and warnings, and a distance, are unchanged by moving and turning the scene', () => {
  // Odd fractions keep a path from running exactly along a wall, where either side is a fair answer.
  const along = fc.integer({ min: 500, max: 2500 }).map((hundredths) => hundredths / 100 + 0.00137);
  const spots = fc.tuple(along, along);
  fc.assert(
    fc.property(
      fc.array(spots, { minLength: 3, maxLength: 5 }),
      spots,
      fc.integer({ min: 1, max: 359 }),
      fc.boolean(),
      (path, shift, turn, roof) => {
        const measure = ([east, south]: Spot, degrees: number) => {
          const carried = (spot): Spot => [turned(spot, degrees).x + east, turned(spot, degrees).y + south];
          const [start, other, ...waypoints] = path.map(point).map(carried);
          const pieces = [SALOON, CREEK].map((piece) => ({
            ...piece,
            centre: point(carried(piece.centre)),
            rotationDegrees: degrees,
          }));
          const game = scene({ Deputy: start }, { Thug: other }, mainStreet(pieces));
          const route = routeOf(game.battle, game.figure('Deputy'), waypoints.map(point), roof);
          const ids = [game.id('Deputy'), game.id('Thug')] as const;
          expect(inchesBetween(game.battle, ...ids)).toBe(inchesBetween(game.battle, ids[1], ids[0]));
          return {
            inches: [
              route.groundInches,
              route.difficultInches,
              route.climbInches,
              inchesBetween(game.battle, ...ids),
            ],
            barriers: route.barriers.map(({ name }) => name),
          };
        };
        const { inches, barriers } = measure([0, 0], 0);
        expect(measure(shift, turn)).toEqual({
          inches: inches.map((value) => expect.closeTo(value, 5)),
          barriers,
        });
      },
    ),
    { seed: 11, numRuns: 60 },
  );
});
