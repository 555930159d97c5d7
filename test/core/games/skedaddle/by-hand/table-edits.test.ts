import { expect, it } from 'vitest';
import { distanceBetween } from '../../../../../src-core/geometry/point';
import { scene } from '../scene';

it('brings figures in from beyond a shrunken table without piling them up, and leaves the rest', () => {
  const fight = scene({ Deputy: [3, 3] }, { Thug: [30, 30], Bandit: [25, 28] });
  fight.play({ type: 'edit-table', label: 'Shrink', widthInches: 12, heightInches: 12 });
  const [deputy, thug, bandit] = fight.battle.figures.map(({ position }) => position);
  expect(deputy).toEqual({ x: 3, y: 3 });
  expect(thug).toEqual({ x: 12, y: 12 });
  expect(Math.max(bandit.x, bandit.y)).toBeLessThanOrEqual(12);
  expect(distanceBetween(thug, bandit)).toBeGreaterThan(1);
});
