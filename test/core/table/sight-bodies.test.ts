import { describe, expect, test } from 'vitest';
import { contains } from '../../../src-core/geometry/polygon';
import { Lookout } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import { fieldOfSight, sightBetween, stanceOf } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { verdictWords } from '../../../src-core/games/skedaddle/rules/sight-words';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { point, type Scene, scene, type Spot } from '../games/skedaddle/scene';

const BLOCK = { type: 'set-switch', key: 'figuresBlockSight', on: true } as const;
const COVER = { type: 'set-switch', key: 'figuresGiveCover', on: true } as const;

/** The Deputy looks along y = 20 at the Thug, 7″ off. Every base is 1″ across. */
const street = (sheriff: Spot, options = {}) =>
  scene({ Deputy: [10, 20], Sheriff: sheriff }, { Thug: [18, 20] }, options);
const verdict = (game: Scene, from = 'Deputy', to = 'Thug') =>
  verdictWords(sightBetween(game.battle, game.id(from), game.id(to)));
const odds = (game: Scene) =>
  new Lookout(game.battle, game.figure('Deputy')).shots().map(({ words }) => words);

describe('someone straight between', () => {
  test('is no obstacle until a switch is on', () => {
    expect(verdict(street([14, 20]))).toBe('clear');
  });

  test('blocks sight both ways, and the shot', () => {
    const game = street([14, 20]).play(BLOCK).draw('Deputy');
    expect([verdict(game), verdict(game, 'Thug', 'Deputy')]).toEqual(Array(2).fill('blocked by Sheriff'));
    expect(game.whyNot('Deputy', { type: 'shoot', slot: 0, target: 'Thug' })).toBe(
      'Deputy cannot see Thug: blocked by Sheriff.',
    );
    expect(odds(game)).toEqual([]);
  });

  test('gives soft cover', () => {
    const game = street([14, 20]).play(COVER);
    expect(verdict(game)).toBe('soft cover from Sheriff');
    // Two D8 drop to two D6, needing 5: 1 − (4/6)².
    expect(odds(game)).toEqual(['55.6%']);
  });

  test('gives no cover while touching the shooter', () => {
    expect(verdict(street([11.1, 20]).play(COVER))).toBe('clear, touching Sheriff');
  });

  test('is no obstacle once dead', () => {
    expect(verdict(street([14, 20]).play(BLOCK).edit('Sheriff', { status: 'dead' }))).toBe('clear');
  });

  test('is seen over by a rider, and still gives cover', () => {
    // The line falls from 2″ to 1.2″, and is 1.6″ up where it passes a figure 1.2″ tall.
    const game = street([14, 20], { horses: [[10, 20]] }).seat('Deputy');
    expect(verdict(game.play(BLOCK).play(COVER))).toBe('soft cover from Sheriff');
  });
});

test.each([
  // From the Deputy's best edge, y = 19.5, a body whose edge is at 19.7 and 7/8 of the way hides all past 19.73: 77%.
  [[17, 20.2], 'soft cover from Sheriff'],
  // With its edge at 20.4 it hides only what is past 20.53, which is none of the Thug.
  [[17, 20.9], 'clear'],
  [[20, 20], 'clear'],
] as [Spot, string][])('with both switches, someone at %j leaves it %s', (spot, words) => {
  expect(verdict(street(spot).play(BLOCK).play(COVER))).toBe(words);
});

test('a loose horse blocks, but neither a snake nor the target’s own horse or rider does', () => {
  expect(verdict(street([1, 1], { horses: [[14, 20]] }).play(BLOCK))).toBe('blocked by a horse');
  expect(verdict(street([1, 1], { snakes: [[14, 20]] }).play(BLOCK))).toBe('clear');
  const game = street([1, 1], { horses: [[18, 20]] })
    .seat('Thug')
    .play(BLOCK)
    .play(COVER);
  expect([verdict(game), verdict(game, 'Deputy', game.battle.horses[0].id)]).toEqual(['clear', 'clear']);
});

test('a figure tried on another spot is not hidden by itself', () => {
  const game = street([1, 1]).play(BLOCK);
  const here = stanceOf(game.battle, game.id('Deputy'));
  const behind = { ...here, base: { ...here.base, centre: point([9, 20]) } };
  expect(new Lookout(game.battle, game.figure('Deputy')).shots(behind)).toHaveLength(1);
});

test('the shading falls behind a body that blocks, and not behind one that only covers', () => {
  const lit = (game: Scene) => {
    const field = fieldOfSight(game.battle, stanceOf(game.battle, game.id('Deputy')));
    const spots: Spot[] = [
      [12, 20],
      [16, 20],
      [16, 23],
    ];
    return spots.map((spot) => field.some((outline) => contains(outline, point(spot))));
  };
  expect(lit(street([14, 20]).play(BLOCK))).toEqual([true, false, true]);
  expect(lit(street([14, 20]).play(COVER))).toEqual([true, true, true]);
});

test('one can hide beside a friend who gives cover, but not beside an enemy', () => {
  const layout = {
    ...openGround(48, 48),
    terrain: [makePiece({ id: 'far', kind: 'rock', centre: point([40, 40]) })],
  };
  const refusal = (game: Scene) => game.draw('Deputy').whyNot('Deputy', { type: 'hide' });
  expect(refusal(street([11.5, 20], { layout }))).toMatch(/no cover within/);
  expect(refusal(street([11.5, 20], { layout }).play(COVER))).toBeNull();
  expect(refusal(scene({ Deputy: [10, 20] }, { Thug: [11.5, 20] }, { layout }).play(COVER))).toMatch(
    /no cover within/,
  );
});

test('the shots reach to the end of long range, and a target past it is judged only when asked for', () => {
  // A sixgun reaches 16″, which is 17″ between centres. At long range, two D6: 1 − (4/6)².
  const game = scene({ Deputy: [10, 20] }, { Thug: [27.04, 20], Bandit: [10, 37.1] });
  const lookout = new Lookout(game.battle, game.figure('Deputy'));
  expect(lookout.shots().map(({ id, words }) => [id, words])).toEqual([[game.id('Thug'), '55.6%']]);
  expect(lookout.prospectOf(game.id('Bandit'), stanceOf(game.battle, game.id('Deputy'))).words).toBe(
    'too far',
  );
});
