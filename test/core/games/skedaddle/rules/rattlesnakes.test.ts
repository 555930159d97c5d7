import { expect, test } from 'vitest';
import { scene } from '../scene';

const near = (inches: number, options = {}) =>
  scene({ Soldier: [10, 10] }, { Thug: [40, 40] }, { snakes: [[10, 11 + inches]], ...options }).draw(
    'Soldier',
  );
const done = { type: 'end-activation' } as const;

test('a snake strikes within 3.0″ and not at 3.1″', () => {
  const bitten = near(3).play(done, [5, 4, 5]);
  expect(bitten.rolls).toEqual(['1D8 5+', '1D6 5+', '1D8 5+']);
  expect(bitten.figure('Soldier').wounds).toBe(1);
  expect(near(3.1).play(done).rolls).toEqual([]);
});

test('a failed strike, or a passed Agility test, does no harm', () => {
  for (const faces of [[4], [5, 5]]) expect(near(3).play(done, faces).figure('Soldier').wounds).toBe(0);
});

test('against a rider it strikes the horse, whose Agility is D8', () => {
  const game = near(3, { horses: [[10, 10]] })
    .seat('Soldier')
    .play(done, [5, 4]);
  expect(game.log).toContain('Soldier’s horse tests Agility (D8: 4): fails.');
  expect(game.figure('Soldier')).toMatchObject({ wounds: 0, horseId: null, shocked: true });
});

test('each snake strikes once, also when the next card ends the activation', () => {
  expect(
    near(3, {
      snakes: [
        [10, 13],
        [13, 10],
      ],
    }).draw('Thug', [1, 1]).rolls,
  ).toHaveLength(2);
  expect(near(3).play(done, [1]).draw('Thug').rolls).toEqual([]);
});

test('it strikes after an ordered action', () => {
  const game = scene({ Deputy: [40, 40] }, { 'Bad Man': [4, 10], Thug: [10, 10] }, { snakes: [[13, 10]] });
  game.draw('Bad Man').play({ type: 'command' }).act('Thug', { type: 'hide' }, [1]);
  expect(game.log).toContain('Rattlesnake strikes at Thug.');
});

test('shots at a snake are at −1, and one hit kills it', () => {
  const game = near(5);
  game.act('Soldier', { type: 'shoot', slot: 0, target: game.battle.snakes[0].id }, [5]);
  expect(game.rolls).toEqual(['1D10 5+']);
  expect(game.battle.snakes[0].alive).toBe(false);
});

test('with no map, the players call the strike', () => {
  const game = near(1, { mapped: false }).play(done);
  const strike = (inches) =>
    ({ type: 'snake-strike', snakeId: game.battle.snakes[0].id, reading: { inches } }) as const;
  expect(game.whyNot('Soldier', strike(3.1))).toMatch(/reaches 3″/);
  expect(game.act('Soldier', strike(3), [5, 1, 5]).figure('Soldier').wounds).toBe(1);
});
