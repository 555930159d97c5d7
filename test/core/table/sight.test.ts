import { describe, expect, test } from 'vitest';
import { turned } from '../../../src-core/geometry/point';
import { contains } from '../../../src-core/geometry/polygon';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { planShot } from '../../../src-core/games/skedaddle/actions/shooting';
import { fieldOfSight, sightBetween, stanceOf } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { Lookout } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { verdictWords } from '../../../src-core/games/skedaddle/rules/sight-words';
import { likeliestTargetId, shotTargetIds } from '../../../src-core/games/skedaddle/actions/targets';
import { makePiece, shapeThrough } from '../../../src-core/table/terrain-kinds';
import { point, scene, type Spot } from '../games/skedaddle/scene';

const piece = (kind, at: Spot, more = {}) =>
  makePiece({ id: `${kind} ${at}`, kind, centre: point(at), ...more });
const line = (spots: Spot[], more = {}) =>
  piece('wall-line', spots[0], { ...shapeThrough(spots.map(point)), ...more });
const layoutOf = (terrain) => ({ ...openGround(48, 48), terrain });
const duel = (from: Spot, to: Spot, terrain, options = {}) =>
  scene({ Deputy: from }, { Thug: to }, { layout: layoutOf(terrain), ...options });
const sight = (game, from = 'Deputy', to = 'Thug') => sightBetween(game.battle, game.id(from), game.id(to));
const verdict = (from: Spot, to: Spot, ...terrain) => verdictWords(sight(duel(from, to, terrain)));

/** From x = 17 to 23 and y = 18 to 22, 3″ high. An opening is in the middle of the front, at y = 22. */
const saloon = (kind?, open = true, more = {}) =>
  piece('building', [20, 20], {
    name: 'Saloon',
    depthInches: 4,
    openings: kind ? [{ kind, edge: 2, share: 0.5, widthInches: 1.4, open }] : [],
    ...more,
  });

describe('cover', () => {
  const fence = piece('fence', [20, 20]);

  test('open ground and flat pieces leave a clear line', () => {
    expect(verdict([20, 10], [20, 30], piece('water', [20, 20]))).toBe('clear');
  });

  test('a fence is soft, a stone wall hard, and the harder of the two counts', () => {
    expect(verdict([20, 10], [20, 30], fence)).toBe('soft cover from the Fence');
    expect(verdict([20, 10], [20, 30], fence, piece('wall', [20, 15]))).toBe(
      'hard cover from the Stone wall',
    );
  });

  test('a piece behind the target or beside the line gives none', () => {
    expect(verdict([20, 10], [20, 19], fence)).toBe('clear');
    expect(verdict([24, 10], [24, 30], fence)).toBe('clear');
  });

  test('cover within 0.2″ of the shooter protects the shooter, and not the target', () => {
    // The fence's face is at y = 19.85.
    const game = duel([20, 19.15], [20, 30], [fence]);
    expect(verdictWords(sight(game))).toBe('clear, touching the Fence');
    expect(sight(game, 'Thug', 'Deputy').cover).toBe('soft');
    expect(verdict([20, 19.05], [20, 30], fence)).toBe('soft cover from the Fence');
  });

  test('30% of the base has to be behind it, from the shooter’s best angle', () => {
    // The fence ends at x = 23, 0.85″ short of the target. From 0.5″ right of centre, 20″ away, an end that is
    // e right of the centre line hides up to about e − 0.03: 27% of the base for e = −0.2, and 38% for e = −0.1.
    expect(verdict([23.2, 1], [23.2, 21], fence)).toBe('clear');
    expect(verdict([23.1, 1], [23.1, 21], fence)).toBe('soft cover from the Fence');
  });

  test('someone in a thicket is seen in cover, and nobody is seen through it', () => {
    const thicket = piece('area', [20, 20], { name: 'Thicket', sight: 'blocks', heightInches: 3 });
    expect(verdict([20, 10], [20, 20], thicket)).toBe('soft cover from the Thicket');
    expect(verdict([20, 10], [20, 30], thicket)).toBe('blocked by the Thicket');
  });
});

describe('walls, doors and windows', () => {
  test('a building blocks, at its nearer wall', () => {
    const seen = sight(duel([20, 30], [20, 10], [saloon()]));
    expect(verdictWords(seen)).toBe('blocked by the Saloon’s wall');
    expect(seen.cause.at).toEqual({ x: expect.closeTo(20), y: expect.closeTo(22) });
  });

  test('a sliver of base past a corner is seen, in hard cover', () => {
    expect(verdict([22.6, 30], [22.6, 10], saloon())).toBe('hard cover from the Saloon’s wall');
    expect(verdict([22.4, 30], [22.4, 10], saloon())).toBe('blocked by the Saloon’s wall');
  });

  test.each([
    ['window', true, 'hard cover from the Saloon’s window'],
    ['window', false, 'blocked by the Saloon’s shuttered window'],
    ['door', true, 'clear'],
    ['door', false, 'blocked by the Saloon’s shut door'],
  ])('through a %s, open: %s', (kind, open, expected) => {
    expect(verdict([20, 30], [20, 21], saloon(kind, open))).toBe(expected);
  });

  test('one who stands at a window shoots out freely, and one who stands back does not', () => {
    expect(sight(duel([20, 21.5], [20, 30], [saloon('window')])).cover).toBe('none');
    expect(sight(duel([20, 19], [20, 30], [saloon('window')])).cover).toBe('hard');
  });

  test('a window does not show the corner beside it', () => {
    expect(verdict([20, 30], [17.6, 21], saloon('window'))).toBe('blocked by the Saloon’s wall');
  });

  test('no sight passes where two walls meet, nor from a base set down across a wall', () => {
    const walls = [
      line([
        [10, 20],
        [20, 20],
      ]),
      line([
        [20, 20],
        [30, 20],
      ]),
    ];
    expect(sight(duel([20, 10], [20, 30], walls)).cover).toBe('blocked');
    expect(sight(duel([12, 19.8], [28, 21], walls)).cover).toBe('blocked');
  });

  test('sight follows a building turned 22.5°', () => {
    const spot = (x: number, y: number): Spot => {
      const offset = turned({ x, y }, 22.5);
      return [20 + offset.x, 20 + offset.y];
    };
    const building = saloon('window', true, { rotationDegrees: 22.5 });
    expect(verdict(spot(0, 10), spot(0, 1), building)).toBe('hard cover from the Saloon’s window');
    // Along its side, 0.1″ clear.
    expect(verdict(spot(3.6, 10), spot(3.6, -10), building)).toBe('clear');
    // Its corner reaches x = 20 + 3 cos 22.5° + 2 sin 22.5° = 23.54, past both bases.
    expect(sight(duel([23, 30], [23, 10], [saloon()])).cover).not.toBe('blocked');
    expect(verdict([23, 30], [23, 10], building)).toBe('blocked by the Saloon’s wall');
  });
});

describe('height', () => {
  const fromRoof = (from: Spot, to: Spot, ...terrain) =>
    duel(from, to, [saloon(), ...terrain]).edit('Deputy', { elevationInches: 3 });

  test('a roof hides the ground at its foot from someone standing back', () => {
    // Eyes at 4.2″ and 1.2″: the line is at roof height 40% of the way, so the edge, 3″ off, hides up to 7.5″.
    expect(verdictWords(sight(fromRoof([20, 19], [20, 26.4])))).toBe('blocked by the Saloon’s roof');
    expect(sight(fromRoof([20, 19], [20, 26.6])).cover).toBe('none');
  });

  test('a roof hides those beneath it', () => {
    expect(verdictWords(sight(fromRoof([20, 20], [20, 20])))).toBe('blocked by the Saloon’s roof');
  });

  test('a shot from a roof passes over a low wall unless the target is close behind it', () => {
    // The line falls from 3.4″ to 0.4″, and is under 0.75″ for the last 11.7% of 20″: 2.3″.
    const past = (y: number) => sight(fromRoof([20, 21], [20, 41], piece('wall', [20, y]))).cover;
    expect([past(38), past(39)]).toEqual(['none', 'hard']);
  });

  test('one who stands back on a roof has cover from below', () => {
    expect(sight(fromRoof([20, 19], [20, 32]), 'Thug', 'Deputy').cover).toBe('hard');
    expect(sight(fromRoof([20, 21.5], [20, 32]), 'Thug', 'Deputy').cover).toBe('none');
  });

  test('a rider sees over a 1.5″ wall that hides two on foot', () => {
    const wall = line(
      [
        [10, 20],
        [30, 20],
      ],
      { heightInches: 1.5 },
    );
    const game = duel([20, 15], [20, 30], [wall], { horses: [[20, 15]] });
    expect(sight(game).cover).toBe('blocked');
    expect(sight(game.seat('Deputy')).cover).toBe('hard');
  });
});

describe('shooting', () => {
  const shot = { type: 'shoot', slot: 0, target: 'Thug' } as const;

  test('a blocked shot is refused by name, and can be waived or overruled', () => {
    const game = duel([20, 25], [20, 15], [saloon()]).draw('Deputy');
    expect(game.whyNot('Deputy', shot)).toBe('Deputy cannot see Thug: blocked by the Saloon’s wall.');
    expect(game.whyNot('Deputy', { ...shot, reading: { cover: 'soft' } })).toBeNull();
    expect(game.act('Deputy', shot, [1, 1], { waive: true }).log).toContain('Deputy misses.');
  });

  test('the table’s cover is a modifier, except in a battle with no map', () => {
    const modifiers = (options) => {
      const game = duel([20, 18], [20, 22], [piece('wall', [20, 20])], options);
      return planShot(game.battle, game.figure('Deputy'), { slot: 0, targetId: game.id('Thug') }).test
        .modifiers;
    };
    expect(modifiers({})).toEqual([{ reason: 'hard cover', amount: -2 }]);
    expect(modifiers({ mapped: false })).toEqual([]);
  });

  const street = () =>
    scene(
      { Deputy: [20, 24] },
      { Thug: [20, 20], Bandit: [26, 24], Thief: [20, 30], Drifter: [47, 47] },
      { layout: layoutOf([saloon(), piece('fence', [20, 28])]) },
    );

  test('enemies in sight are offered before nearer ones that are not', () => {
    const game = street();
    expect(shotTargetIds(game.battle, game.figure('Deputy')).at(-1)).toBe(game.id('Thug'));
    expect(likeliestTargetId(game.battle, game.figure('Deputy'))).toBe(game.id('Bandit'));
  });

  test('each enemy in sight has its odds, from here or from a spot being tried', () => {
    const game = street();
    const lookout = new Lookout(game.battle, game.figure('Deputy'));
    const odds = (from?) => lookout.prospects(from).map(({ id, words }) => [id, words]);
    // Two D8 needing 5: 1 − (4/8)². Behind the fence, D6: 1 − (4/6)².
    expect(odds()).toEqual([
      [game.id('Bandit'), '75%'],
      [game.id('Thief'), '55.6%'],
      [game.id('Drifter'), 'too far'],
    ]);
    // Point blank, D10: 1 − (4/10)².
    const here = stanceOf(game.battle, game.id('Deputy'));
    expect(odds({ ...here, base: { ...here.base, centre: point([24, 24]) } })[0]).toEqual([
      game.id('Bandit'),
      '84%',
    ]);
  });
});

describe('the shading', () => {
  const lit = (game, ...spots: Spot[]) => {
    const field = fieldOfSight(game.battle, stanceOf(game.battle, game.id('Deputy')));
    return spots.map((spot) => field.some((outline) => contains(outline, point(spot))));
  };

  test('lights the street and a strip through the window, but not the corners or the back', () => {
    const game = duel([20, 30], [1, 1], [saloon('window')]);
    expect(lit(game, [40, 40], [20, 19], [17.5, 21], [20, 10])).toEqual([true, true, false, false]);
  });

  test('from a roof, leaves the foot of the wall dark', () => {
    const game = duel([20, 19], [1, 1], [saloon()]).edit('Deputy', { elevationInches: 3 });
    expect(lit(game, [20, 21], [20, 24], [20, 28])).toEqual([true, false, true]);
  });
});
