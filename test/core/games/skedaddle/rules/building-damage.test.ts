import { expect, test } from 'vitest';
import { undo } from '../../../../../src-core/engine/history';
import { planMove } from '../../../../../src-core/games/skedaddle/actions/movement';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { freshObjective, freshScenario } from '../../../../../src-core/games/skedaddle/scenario-drafts';
import { withDamage } from '../../../../../src-core/table/terrain-damage';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { totals } from '../scenario/scenario-scene';
import { point, scene } from '../scene';

// Its walls run from 21″ to 27″ across, and from 21.5″ to 26.5″ down.
const jail = makePiece({ id: 'jail', kind: 'building', name: 'Jail', centre: { x: 24, y: 24 } });

function siege(building = withDamage(jail, 2, 0), mapped = true) {
  const thrower = { at: [14, 24], weapons: ['Dynamite', 'Dynamite', 'Sixgun'] };
  const layout = { ...openGround(48, 48), terrain: [building] };
  return scene({ Sheriff: [30, 24] }, { Bandit: thrower }, { layout, mapped });
}
const throwAt = (game, x: number, slot = 0) =>
  game.draw('Bandit').act('Bandit', { type: 'throw', slot, at: point([x, 24]) }, [8]);
const building = (game) => game.battle.table.terrain[0];

test('a blast damages a building whose wall is within its 3″, and no other', () => {
  expect(building(throwAt(siege(), 18)).damage).toEqual({ points: 2, taken: 1 });
  expect(throwAt(siege(), 18).log).toContain('Jail has taken 1 of 2 damage.');
  expect(building(throwAt(siege(), 17.9)).damage.taken).toBe(0);
  expect(building(throwAt(siege(jail), 18))).toEqual(jail);
});

test('a wreck is seen over and walked into, and undo puts the building up again', () => {
  const game = siege(withDamage(jail, 2, 1));
  const shot = { type: 'shoot', slot: 0, target: 'Bandit' } as const;
  const walk = () => planMove(game.battle, game.figure('Sheriff'), [point([26, 24])]).route;
  game.edit('Sheriff', { weapons: [{ name: 'Carbine', shotsLeft: 1, jammed: false }] }).draw('Sheriff');
  expect(game.whyNot('Sheriff', shot)).toContain('Jail');
  expect(walk().barriers).toMatchObject([{ name: 'a wall of the Jail' }]);
  expect(throwAt(game, 18).log).toContain('Jail is wrecked.');
  expect(building({ battle: undo(game.timeline).state })).toEqual(withDamage(jail, 2, 1));
  game.draw('Sheriff');
  expect(game.whyNot('Sheriff', shot)).toBeNull();
  expect(walk()).toMatchObject({ barriers: [], difficultInches: expect.closeTo(1) });
});

test('whoever is on the roof comes down with it', () => {
  const game = siege(withDamage(jail, 2, 1));
  game.play({ type: 'place', pieceId: game.id('Sheriff'), to: point([26, 24]), roof: true });
  expect(game.figure('Sheriff').elevationInches).toBe(3);
  expect(throwAt(game, 18).figure('Sheriff').elevationInches).toBe(0);
});

test('a correction gives a wreck back its height, walls and doors', () => {
  const wreck = withDamage(jail, 4, 9);
  expect(wreck).toMatchObject({ sight: 'clear', openings: [], damage: { points: 4, taken: 4 } });
  expect(withDamage(wreck, 4, 3)).toEqual({ ...jail, damage: { points: 4, taken: 3 } });
  expect(withDamage(wreck, 0, 0)).toEqual(jail);
});

test('with no map, the players say whether a building is caught', () => {
  const game = siege(undefined, false).draw('Bandit').act('Bandit', { type: 'throw', slot: 0 }, [8]);
  expect(building(game.play({ type: 'resolve-blast', caughtIds: ['jail'] })).damage.taken).toBe(1);
});

test('an objective gives its building damage points, and scores it standing or wrecked', () => {
  const objectives = [{ ...freshObjective('wreck', []), damagePoints: 1, points: 7, pointsSaved: 2 }];
  const choice = { scenario: { ...freshScenario(), objectives }, attackerSideId: 'side-2' };
  const game = siege(jail).play({ type: 'set-scenario', ...choice });
  expect(totals(game)).toEqual([2, 0]);
  game.play({ type: 'place', pieceId: game.id('Bandit'), to: point([14, 24]) });
  expect(totals(throwAt(game, 18))).toEqual([0, 7]);

  const bare = scene({ Sheriff: [1, 1] }, { Bandit: [9, 9] }).play({ type: 'set-scenario', ...choice });
  expect(building(bare)).toMatchObject({ kind: 'building', name: 'Jail', damage: { points: 1, taken: 0 } });

  const plain = siege(jail).play({ type: 'set-scenario', ...choice });
  expect(building(plain.play({ type: 'set-scenario', ...choice, scenario: null }))).toEqual(jail);
});
