import { expect, it } from 'vitest';
import { ragingGunBattle } from '../../../../../src-core/games/saloon/raging-gun-battle/game';
import { attack, END, GO_ON, play, Scene, scene, table } from './scene';

it('hits on 4 or more, for 1, 1, 1, 2, 2 or 3', () => {
  const lost = (...faces) =>
    10 -
    scene()
      .run(attack())
      .run(GO_ON, ...faces).bo.hitPoints;
  expect([1, 2, 3, 4, 5, 6].map((face) => lost(face, 1))).toEqual([0, 0, 0, 1, 1, 1]);
  expect([1, 2, 3, 4, 5, 6].map((face) => lost(4, face))).toEqual([1, 1, 1, 2, 2, 3]);
});

it('cannot attack with an empty gun', () => {
  const game = scene({ ammo: 0, hand: ['Pot Shot'] });
  expect(() => game.run(attack())).toThrow('empty');
  expect(() => game.run(play('Pot Shot'))).toThrow('empty');
});

it('discards a fallen player’s cards, and skips their turn', () => {
  const game = scene({}, { hitPoints: 1, hand: ['Uzi'] }, {})
    .run(attack())
    .until('act', 6, 6);
  expect([game.bo.hitPoints, game.state.piles.discard]).toEqual([0, ['Uzi', '22 Beretta']]);
  expect(game.run(END).state.turn.seat).toBe(2);
  expect(() => game.run(attack())).toThrow('still standing');
});

it('is won by the last one standing', () => {
  const game = scene({}, { hitPoints: 1 }).run(attack()).run(GO_ON, 4, 1);
  expect(ragingGunBattle.summarize(game.state)).toMatchObject({ progress: 'Ann wins', finished: true });
  expect(() => game.run(END)).toThrow('over');
});

it('refills an empty deck from the discards', () => {
  const state = table();
  state.piles.discard = state.piles.draw.splice(1);
  const { bo, state: after } = new Scene(state).run(END);
  expect([bo.hand.length, after.piles.draw.length, after.piles.discard.length]).toEqual([4, 84, 0]);
});

it('rejects a saved game that has lost a card', () => {
  const state = table();
  state.piles.draw.pop();
  expect(ragingGunBattle.stateSchema.safeParse(state).error.message).toContain('exactly one place');
});
