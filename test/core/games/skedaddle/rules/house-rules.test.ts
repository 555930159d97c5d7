import { expect, test } from 'vitest';
import { parseRulesData } from '../../../../../src-core/games/skedaddle/rules/house-rules';
import { houseRules, scene } from '../scene';

function edited(change) {
  const data = structuredClone(houseRules);
  change(data);
  return parseRulesData(data);
}

test('exactly the published settings are marked so', () => {
  const published = Object.entries(houseRules.settings).filter(([, { mark }]) => mark === 'published');
  expect(Object.fromEntries(published.map(([key, { value }]) => [key, value]))).toEqual({
    passMark: 5,
    usualMoveInches: 6,
    commandRangeInches: 6,
    deputyGutsModifier: 1,
    jamCloseCombatWeapons: false,
    closeCombatShotModifier: 1,
    horseAgilityDie: 8,
    snakeRangeInches: 3,
    snakeTargetModifier: -1,
    deploymentDepthInches: 6,
    usualPosseSize: 6,
  });
});

test('a new Command 3 character gives three orders and not four', () => {
  const rules = edited((data) =>
    data.characterTypes.push({
      ...data.characterTypes[0],
      id: 'major',
      name: 'Major',
      traits: ['Command 3'],
    }),
  );
  const game = scene(
    { Major: [10, 10], Deputy: [12, 10], Judge: [8, 10], Soldier: [10, 12], Cowboy: [10, 8] },
    { Thug: [40, 40] },
    { rules },
  );
  game.draw('Major').play({ type: 'command' });
  for (const name of ['Deputy', 'Judge', 'Soldier']) game.act(name, { type: 'hide' });
  expect(game.whyNot('Cowboy', { type: 'hide' })).toMatch(/all 3 orders/);
});

test('a new pocket pistol fires in close combat', () => {
  const rules = edited((data) =>
    data.weapons.push({ ...data.weapons[0], id: 'pepperbox', name: 'Pepperbox', firesInCloseCombat: true }),
  );
  const game = scene({ Deputy: { at: [10, 10], weapons: ['Pepperbox'] } }, { Bandit: [13, 10] }, { rules });
  game.draw('Deputy').act('Deputy', { type: 'charge', target: 'Bandit', attackerSlot: 0 }, [1, 1, 1]);
  expect(game.rolls).toEqual(['2D10 5+', '1D8 5+']);
});

test.each([
  ['settings.json, field passMark.value', (data) => (data.settings.passMark.value = 'five')],
  ['weapons.json, field [1].dice', (data) => (data.weapons[1].dice = 0)],
  ['traits.json, field [0].mark', (data) => delete data.traits[0].mark],
  ['character-types.json, field [2].weapons', (data) => data.characterTypes[2].weapons.push('Cannon')],
  ['character-types.json, field [2].traits', (data) => data.characterTypes[2].traits.push('Flying')],
  ['special-cards.json, field [0].effect.kind', (data) => (data.specialCards[0].effect.kind = 'win')],
  ['special-cards.json, field [1].id', (data) => (data.specialCards[1].id = 'jammed')],
])('bad data is refused with “%s”', (message, change) => {
  expect(() => edited(change)).toThrow(`rules-data/skedaddle/${message}`);
});
