import { expect, test } from 'vitest';
import { planMove } from '../../../src-core/games/skedaddle/actions/movement';
import { survey } from '../../../src-core/games/skedaddle/rules/measuring';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { roofAt } from '../../../src-core/table/terrain-roofs';
import { scene } from '../games/skedaddle/scene';

// The wood runs from x = 16.5 to 23.5.
const centre = { x: 20, y: 20 };
const layout = { ...openGround(48, 48), terrain: [makePiece({ id: 'wood', kind: 'wood', centre })] };
const game = scene({ Deputy: [10, 20] }, { Thug: [22, 20], Bandit: [30, 20] }, { layout });

test('a wood covers whoever is in it, and hides whoever is behind it', () => {
  const covers = ['Thug', 'Bandit'].map(
    (name) => survey(game.battle, game.id('Deputy'), game.id(name)).cover,
  );
  expect(covers).toEqual(['soft', 'blocked']);
});

test('a wood is slow going, and has no top to stand on', () => {
  // 6.5″ of open ground, then 2″ counted twice.
  expect(planMove(game.battle, game.figure('Deputy'), [{ x: 18.5, y: 20 }]).inches).toBe(10.5);
  expect(roofAt(layout, centre)).toBeUndefined();
});
