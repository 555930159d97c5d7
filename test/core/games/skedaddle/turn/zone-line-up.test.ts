import { expect, test } from 'vitest';
import { freshScenario, withDeployment } from '../../../../../src-core/games/skedaddle/scenario-drafts';
import { deploymentZones, zoneWarning } from '../../../../../src-core/games/skedaddle/turn/deployment-zones';
import { place } from '../scenario/scenario-scene';
import { scene } from '../scene';

const spots = (...shares: number[][]) => shares.map(([across, down]) => ({ across, down }));
// On 48″: a box from 12″ to 36″ across and 12″ deep, and a triangle on the south edge.
const zones = {
  defenders: spots([0.25, 0], [0.75, 0], [0.75, 0.25], [0.25, 0.25]),
  attackers: spots([0.25, 1], [0.5, 0.75], [0.75, 1]),
};
const scenario = { ...withDeployment(freshScenario(), 'zones'), zones };
const deployed = () =>
  scene({ Sheriff: [1, 1], Deputy: [2, 2] }, { Thug: [3, 3] }, { others: [{ Cowboy: [4, 4] }] }).play({
    type: 'set-scenario',
    scenario,
    attackerSideId: 'side-2',
  });

test('posses start in their drawn zones, which the defenders share, and own the nearest edge', () => {
  const game = deployed();
  expect(game.figure('Sheriff').position).toEqual({ x: 24, y: 6 });
  expect(game.figure('Thug').position).toEqual({ x: 24, y: 44 });
  expect(game.battle.sides.map(({ edge }) => edge)).toEqual(['north', 'south', 'north']);
  expect(deploymentZones(game.battle).map(({ label }) => label)).toEqual(['Lawmen and Ranchers', 'Outlaws']);
  expect(zoneWarning(game.battle)).toBeNull();
  expect(zoneWarning(place(game, 'Thug', [13, 37]).battle)).toBe('Thug is outside the deployment zone.');
  expect(zoneWarning(game.play({ type: 'deploy', deployment: { kind: 'zones' } }).battle)).toBeNull();
});

test('the zones go with their scenario', () => {
  const game = deployed().play({ type: 'set-scenario', scenario: null, attackerSideId: 'side-2' });
  expect(game.battle.deployment).toEqual({ kind: 'edges' });
  expect(game.refusal({ type: 'deploy', deployment: { kind: 'zones' } })).toContain('Only a scenario');
});
