import { expect, test } from 'vitest';
import { statTest } from '../../../../../src-core/games/skedaddle/rules/stat-tests';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { commandLevel } from '../../../../../src-core/games/skedaddle/turn/orders';
import { withDamage } from '../../../../../src-core/table/terrain-damage';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { point, scene, type Scene } from '../scene';
import { effect } from '../ten-effects';
import { rulesWith } from '../with-effects';

/** The Deputy holds the effect. The Bandit is 9″ off, and the Thug is behind the Depot. */
function street(parts, damageTaken = 0): Scene {
  const depot = {
    ...makePiece({ id: 'depot', kind: 'building', centre: point([10, 25]) }),
    name: 'Depot',
    openings: [],
  };
  return scene(
    { Deputy: { at: [10, 10], traits: ['Knack'] }, Cowboy: [10, 5] },
    { Bandit: [20, 10], Thug: [10, 40], Thief: [40, 40] },
    {
      rules: rulesWith({ traits: { Knack: effect(parts) } }),
      layout: { ...openGround(48, 48), terrain: [withDamage(depot, 2, damageTaken)] },
      horses: [[30, 30]],
    },
  );
}

const WITH_GUTS = { when: 'always', do: [{ kind: 'modifier', stat: 'guts', amount: 1 }] };
const hasBonus = (game: Scene) => statTest(game.battle, game.figure('Deputy'), 'guts').sides === 10;
const is = (state) => ({ kind: 'is', state });

test.each([
  [is('wounded'), (game) => game.edit('Deputy', { wounds: 1 })],
  [is('shocked'), (game) => game.edit('Deputy', { shocked: true })],
  [is('hidden'), (game) => game.edit('Deputy', { hidden: true })],
  [is('mounted'), (game) => game.seat('Deputy')],
  [
    is('in-close-combat'),
    (game) => game.act('Deputy', { type: 'set-opponents', opponentIds: [game.id('Bandit')] }),
  ],
  [{ kind: 'has-trait', name: 'tough' }, (game) => game.edit('Deputy', { traits: ['Knack', 'Tough 2'] })],
  [
    { kind: 'has-marker', name: 'Drunk' },
    (game) =>
      game.play({
        type: 'leave-status-marker',
        marker: { name: 'Drunk', on: { figureId: game.id('Deputy') }, until: 'removed' },
      }),
  ],
  [
    { kind: 'near', side: 'enemy', inches: 8 },
    (game) => game.play({ type: 'place', pieceId: game.id('Bandit'), to: point([19, 10]) }),
  ],
])(
  'a condition on the holder, %j, holds when it should, or else when turned round',
  (condition, bringAbout) => {
    for (const not of [false, true]) {
      const game = street({ ...WITH_GUTS, if: [{ ...condition, of: 'holder', not }] });
      expect([hasBonus(game), hasBonus(bringAbout(game))]).toEqual([not, !not]);
    }
  },
);

test('conditions on the battle: losses and wrecks', () => {
  const game = street({ ...WITH_GUTS, if: [{ kind: 'has-lost', side: 'enemy', figures: 1 }] });
  const after = (name) => hasBonus(game.edit(name, { status: 'dead' }));
  expect([after('Cowboy'), after('Thief')]).toEqual([false, true]);
  const wrecked = { ...WITH_GUTS, if: [{ kind: 'wrecked', piece: 'depot' }] };
  expect([1, 2].map((taken) => hasBonus(street(wrecked, taken)))).toEqual([false, true]);
});

test.each([
  [{ kind: 'in-sight', of: 'holder', to: 'target' }, [], ['Bandit', 'Thief']],
  [{ kind: 'in-cover', of: 'target', to: 'holder' }, [], ['Thug']],
  [{ kind: 'within', of: 'target', inches: 9, to: 'holder' }, [], ['Bandit']],
  [{ kind: 'passes-test', of: 'target', stat: 'guts', not: true }, [5, 4, 1], ['Thug', 'Thief']],
  [{ kind: 'is', of: 'target', state: 'lawman' }, [], []],
])('%j picks from a group', (condition, faces, names) => {
  const game = street({
    when: 'activation-starts',
    if: [condition],
    who: { kind: 'all', side: 'enemy' },
    do: [{ kind: 'shock' }],
  });
  const { figures } = game.draw('Deputy', faces).battle;
  expect(figures.filter(({ shocked }) => shocked).map(({ name }) => name)).toEqual(names);
});

test('a failed roll of one stat can be rolled again', () => {
  const game = street({
    when: 'has-rolled',
    if: [{ kind: 'roll-was', stat: 'guts', result: 'failed' }],
    do: [{ kind: 'reroll', stat: 'any', dice: 'all' }],
  });
  const rolls = (stat, faces) => game.act('Deputy', { type: 'test', stat, modifier: 0 }, faces).rolls.length;
  expect([rolls('guts', [1, 1]), rolls('guts', [5]), rolls('scrap', [1])]).toEqual([2, 1, 1]);
});

const deputy = (game: Scene) => game.figure('Deputy');
test.each([
  [{ kind: 'heal' }, 'holder', (game) => deputy(game).wounds, 0],
  [{ kind: 'rally' }, 'holder', (game) => deputy(game).shocked, false],
  [{ kind: 'reload' }, 'holder', (game) => deputy(game).weapons[0].shotsLeft, 6],
  [{ kind: 'free-action', action: 'move' }, 'holder', (game) => deputy(game).freeActions, ['move']],
  [{ kind: 'command' }, 'holder', (game) => commandLevel(game.battle, deputy(game)), 1],
  [{ kind: 'marker', name: 'Dusty' }, 'holder', ({ battle }) => battle.statusMarkers[0].until, 'turn-ends'],
  [{ kind: 'skip-card' }, 'enemy-side', ({ battle }) => battle.sides.map((side) => side.cardsToSkip), [0, 1]],
  [
    { kind: 'draw-special' },
    'own-side',
    ({ battle }) => battle.sides.map((side) => side.specials.hand.length),
    [2, 1],
  ],
  [
    { kind: 'recruit', characterType: 'Drifter' },
    'own-side',
    (game) => game.figure('Drifter').sideId,
    'side-1',
  ],
  [{ kind: 'place-animal', animal: 'snake' }, 'spot', ({ battle }) => battle.snakes.length, 1],
])('a moment brings the change %j', (change, kind, read, expected) => {
  const game = street({ when: 'activation-starts', who: { kind }, do: [change], until: 'turn-ends' });
  game.edit('Deputy', {
    wounds: 1,
    shocked: true,
    weapons: [{ name: 'Sixgun', shotsLeft: 0, jammed: false }],
  });
  expect(read(game.draw('Deputy'))).toEqual(expected);
});
