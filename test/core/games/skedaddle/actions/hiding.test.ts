import { expect, test } from 'vitest';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { scene } from '../scene';

const rock = {
  id: 'rock',
  kind: 'rock',
  name: 'Rock',
  number: null,
  centre: { x: 10, y: 10 },
  widthInches: 2,
  depthInches: 2,
  rotationDegrees: 0,
  cover: 'hard',
} as const;
const layout = { ...openGround(48, 48), terrain: [makePiece(rock)] };
const hidden = (inches: number, options = {}) =>
  scene({ Deputy: [10, 10] }, { Bandit: [11 + inches, 10] }, options)
    .draw('Bandit')
    .act('Bandit', { type: 'hide' });
const shot = { type: 'shoot', slot: 0, target: 'Bandit' } as const;

test('hiding needs cover within 1″', () => {
  const why = (x) =>
    scene({ Deputy: [x, 10] }, { Thug: [30, 30] }, { layout })
      .draw('Deputy')
      .whyNot('Deputy', { type: 'hide' });
  expect(why(12.5)).toBeNull();
  expect(why(12.6)).toMatch(/no cover within 1″/);
});

test('a hidden character can be shot from 6.0″ and not from 6.1″', () => {
  expect(hidden(6).draw('Deputy').whyNot('Deputy', shot)).toBeNull();
  expect(hidden(6.1).draw('Deputy').whyNot('Deputy', shot)).toMatch(/is hidden/);
});

test('with no map, point blank is near enough and “in range” is not', () => {
  const game = hidden(1, { mapped: false }).draw('Deputy');
  expect(game.whyNot('Deputy', shot)).toMatch(/is hidden/);
  expect(game.whyNot('Deputy', { ...shot, reading: { band: 'point-blank' } })).toBeNull();
});

test('moving or attacking ends it, and other actions do not', () => {
  const after = (deed, faces = []) => hidden(5).act('Bandit', deed, faces).figure('Bandit').hidden;
  expect(after({ type: 'move', waypoints: [] })).toBe(false);
  expect(after({ ...shot, target: 'Deputy' }, [1, 1])).toBe(false);
  expect(after({ type: 'other', text: 'waits' })).toBe(true);
});
