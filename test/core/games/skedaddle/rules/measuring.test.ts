import { expect, test } from 'vitest';
import { inchesBetween } from '../../../../../src-core/games/skedaddle/rules/measuring';
import { scene } from '../scene';

const inches = (game) => inchesBetween(game.battle, game.id('Deputy'), game.id('Thug'));
const apart = (x: number, options = {}) => scene({ Deputy: [10, 10] }, { Thug: [x, 10] }, options);

test('edge to edge, to the tenth that the ruler shows', () => {
  expect([17, 17.04, 17.06].map((x) => inches(apart(x)))).toEqual([6, 6, 6.1]);
});

test('the switch measures from centres', () => {
  expect(inches(apart(17).play({ type: 'set-switch', key: 'measureFromCentres', on: true }))).toBe(7);
});

test('a rider is measured from a 1″ by 2″ oval', () => {
  const game = apart(17, { horses: [[10, 10]] }).seat('Deputy');
  expect(inches(game)).toBe(5.5);
  game.play({ type: 'place', pieceId: game.id('Deputy'), to: { x: 10, y: 10 }, facingDegrees: 90 });
  expect(inches(game)).toBe(6);
});
