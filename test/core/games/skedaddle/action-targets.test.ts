import { expect, test } from 'vitest';
import {
  actionTargets,
  commandOfDrag,
  snakeStrikeTargets,
} from '../../../../src-core/games/skedaddle/action-targets';
import {
  bestFightSlot,
  fightAction,
  obviousAttack,
} from '../../../../src-core/games/skedaddle/actions/obvious-attack';
import { mustNameCard, nextActor } from '../../../../src-core/games/skedaddle/flow/next-up';
import { scene, type SceneOptions } from './scene';

const street = (options: SceneOptions = {}) =>
  scene({ Deputy: [10, 10], Sheriff: [30, 10] }, { 'Bad Man': [14, 10] }, options);

test('only the horses in reach are offered, or all of them, nearest first, when none is', () => {
  const offered = (horses: SceneOptions['horses']) => {
    const game = street({ horses }).draw('Deputy');
    const ids = game.battle.horses.map(({ id }) => id);
    return actionTargets(game.battle, game.figure('Deputy'), 'mount').map(({ pieceId, objection }) => [
      ids.indexOf(pieceId ?? ''),
      objection === null,
    ]);
  };
  expect(
    offered([
      [10, 40],
      [10, 11.5],
    ]),
  ).toEqual([[1, true]]);
  expect(
    offered([
      [10, 40],
      [10, 30],
    ]),
  ).toEqual([
    [1, false],
    [0, false],
  ]);
});

test('a rattlesnake is offered its victims nearest first', () => {
  const { battle } = street({ snakes: [[15, 11]] });
  const targets = battle.snakes.flatMap(({ id }) => snakeStrikeTargets(battle, id));
  expect(targets.map(({ label }) => label)).toEqual(['Bad Man', 'Deputy', 'Sheriff']);
});

test('a drag moves or charges with whoever is acting, and places anyone else', () => {
  const game = street().draw('Deputy');
  const typeOf = (name: string, ontoId: string | null, byHand = false) =>
    commandOfDrag(game.battle, { pieceId: game.id(name), to: { x: 14, y: 10 }, corners: [], ontoId, byHand })
      .type;
  expect(typeOf('Deputy', null)).toBe('move');
  expect(typeOf('Deputy', game.id('Bad Man'))).toBe('charge');
  expect(typeOf('Deputy', null, true)).toBe('place');
  expect(typeOf('Sheriff', null)).toBe('place');
});

test('the obvious attack is a shot until the two are locked, and never falls on a friend', () => {
  const game = street().draw('Deputy');
  const attack = (name: string, foe: string) => obviousAttack(game.battle, game.figure(name), game.id(foe));
  expect(attack('Deputy', 'Bad Man')).toBe('shoot');
  expect(attack('Deputy', 'Sheriff')).toBeNull();
  expect(attack('Sheriff', 'Bad Man')).toBeNull();
  expect(fightAction(game.battle, game.figure('Deputy'))).toBe('charge');
  game.act('Deputy', { type: 'charge', target: 'Bad Man' }, [1, 1]).draw('Bad Man');
  expect(attack('Bad Man', 'Deputy')).toBe('fight');
  expect(fightAction(game.battle, game.figure('Bad Man'))).toBe('scrap');
});

test('a derringer’s D12 is preferred to a D6 fist, but not to a D20', () => {
  const slotWith = (scrap: number) => {
    const game = street().edit('Bad Man', { stats: { marksmanship: 10, scrap, agility: 8, guts: 12 } });
    return bestFightSlot(game.battle, game.figure('Bad Man'), game.id('Deputy'));
  };
  expect([slotWith(6), slotWith(20)]).toEqual([1, undefined]);
});

test('nobody acts before the first card, and then its owner does', () => {
  expect(nextActor(street().battle)).toBeUndefined();
  expect(nextActor(street().draw('Sheriff').battle)?.name).toBe('Sheriff');
});

test('a card is named only with a real deck', () => {
  expect([street(), street({ realDeck: true })].map(({ battle }) => mustNameCard(battle))).toEqual([
    false,
    true,
  ]);
});
