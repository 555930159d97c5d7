import { expect, test } from 'vitest';
import { callOf } from '../../../../src-core/games/skedaddle/flow/player-call';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { scene } from './scene';

const plain = scene({ Deputy: [10, 10], Sheriff: [12, 10] }, { Bandit: [18, 10] }).draw('Deputy').battle;
const OWNERS: Record<string, string> = { Deputy: 'Ann', Sheriff: 'Bo' };
const battle: Battle = {
  ...plain,
  players: ['Ann', 'Bo'].map((name) => ({ id: name, name, sideId: 'side-1' })),
  figures: plain.figures.map((figure) => ({ ...figure, playerId: OWNERS[figure.name] })),
};
const [deputy, sheriff] = battle.figures;

test('nobody is called in a battle with no players', () => {
  expect(callOf(plain, plain.figures[0], ['side-2'])).toBeNull();
});

test('the owner is called for a card, and whoever is asked comes first', () => {
  expect(callOf(battle, deputy, [])).toEqual({ names: 'Ann', colour: 'blue', wants: 'card' });
  expect(callOf(battle, deputy, ['Ann', 'Bo'])).toMatchObject({ names: 'Ann and Bo', wants: 'answer' });
  expect(callOf(battle, deputy, ['side-2'])).toEqual({ names: 'Outlaws', colour: 'red', wants: 'answer' });
});

test('a team-mate is called to carry out an order', () => {
  const command = { orders: 1, inRange: [sheriff!.id], ordered: [] };
  const commanding = { ...battle, activation: { ...battle.activation!, command } };
  expect(callOf(commanding, sheriff, [])).toMatchObject({ names: 'Bo', wants: 'ordered' });
});
