import { expect, test } from 'vitest';
import { scene } from '../scene';

const shotAt = (target: string, faces: number[]) =>
  scene({ Deputy: [10, 10] }, { [target]: [15, 10] })
    .draw('Deputy')
    .act('Deputy', { type: 'shoot', slot: 0, target }, faces);

test('each hit is an Agility test, and a pass does no harm', () => {
  const game = shotAt('Thug', [5, 8, 5, 6]);
  expect(game.rolls).toEqual(['2D8 5+', '2D6 5+']);
  expect(game.figure('Thug')).toMatchObject({ wounds: 0, shocked: false });
});

test('a survivor of a wound tests Guts or is shocked', () => {
  expect(shotAt('Thug', [5, 4, 4, 5]).figure('Thug')).toMatchObject({ wounds: 1, shocked: false });
  expect(shotAt('Thug', [5, 4, 4, 4]).figure('Thug')).toMatchObject({ wounds: 1, shocked: true });
});

test('two wounds kill, unless the character is Tough', () => {
  const game = shotAt('Thug', [5, 5, 4, 4]);
  expect(game.figure('Thug').status).toBe('dead');
  expect(game.figure('Deputy').kills).toEqual([game.id('Thug')]);
  expect(shotAt('Bodyguard', [5, 5, 4, 4, 5]).figure('Bodyguard')).toMatchObject({
    wounds: 2,
    status: 'standing',
  });
});
