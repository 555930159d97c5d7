import { expect, test } from 'vitest';
import { resultText } from '../../../../../src-core/games/skedaddle/flow/result';
import { scene } from '../scene';

const standoff = () => scene({ Deputy: [5, 5] }, { Thug: [20, 5] }, { others: [{ Cowboy: [30, 30] }] });

test('the last side standing wins, and a revival reopens the battle', () => {
  const game = standoff().edit('Thug', { status: 'dead' });
  expect(game.battle.result).toBeNull();
  expect(resultText(game.edit('Deputy', { status: 'fled' }).battle)).toBe('Won by Ranchers');
  for (const type of ['draw', 'end-turn'] as const)
    expect(game.refusal({ type })).toBe('The gunfight is over.');
  expect(game.edit('Thug', { status: 'standing' }).battle.result).toBeNull();
});

test('the players can call a result and take it back', () => {
  const game = standoff().play({ type: 'call-result', winnerSideId: null });
  expect(resultText(game.battle)).toBe('A draw');
  expect(game.play({ type: 'play-on' }).battle.result).toBeNull();
  expect(game.refusal({ type: 'play-on' })).toBe('The gunfight is not over.');
});
