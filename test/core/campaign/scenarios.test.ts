import { expect, test } from 'vitest';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { loadReadyTown, openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import {
  freshObjective,
  freshScenario,
  rehearsalOf,
  withMarkerMoved,
  withSpotCount,
} from '../../../src-core/games/skedaddle/scenario-drafts';
import { onOwnTable } from '../../../src-core/games/skedaddle/scenario/markers';
import { houseRules } from '../games/skedaddle/scene';
import { shipped } from '../games/skedaddle/scenario/scenario-scene';

const empty = freshCampaign('Test', 'seed');
const save = (campaign, scenario) =>
  step(campaignGame, campaign, { area: 'scenario', type: 'save', scenario });

test('a copy of a shipped scenario is yours, under a name and id of its own, and can be deleted', () => {
  const { state } = save(empty, shipped('tin-stars'));
  const [copy] = state.scenarios;
  expect(copy).toMatchObject({ name: 'Tin Stars 2', mark: 'yours' });
  expect(copy.id).not.toBe('tin-stars');
  const deleted = step(campaignGame, state, { area: 'scenario', type: 'delete', scenarioId: copy.id });
  expect(deleted.state.scenarios).toEqual([]);
});

test('an edit stores only what changed', () => {
  const { state } = save(empty, onOwnTable(freshScenario(), loadReadyTown()));
  const { entry } = save(state, { ...state.scenarios[0], turnLimit: 6 });
  expect(entry.redo).toEqual([{ op: 'replace', path: ['scenarios', 0, 'turnLimit'], value: 6 }]);
});

test.each([
  [{ name: '  ' }, /name has 1 to/],
  [{ objectives: [] }, /1 to 10 objectives/],
  [{ objectives: [{ ...freshObjective('hold', []), name: '' }] }, /markers of objective 1 a name/],
  [{ objectives: [freshObjective('loot', []), freshObjective('loot', [])] }, /Two objectives use the name/],
])('a faulty scenario is refused with its cause (%#)', (changes, reason) => {
  expect(save(empty, { ...freshScenario(), ...changes }).reason).toMatch(reason);
});

test('a second loot objective takes a name of its own', () => {
  const first = freshObjective('loot', []);
  expect(
    save(empty, { ...freshScenario(), objectives: [first, freshObjective('loot', [first])] }).outcome,
  ).toBe('done');
});

test('a moved marker is set out where it was put, and the others stay', () => {
  const hold = freshObjective('hold', []);
  const objectives = [{ ...hold, spots: withSpotCount(hold.spots, 3) }];
  const scenario = onOwnTable({ ...freshScenario(), objectives }, openGround(40, 20));
  const centres = (shown) => rehearsalOf(houseRules, shown).table.terrain.map(({ centre }) => centre);
  const { table } = rehearsalOf(houseRules, scenario);
  const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect(centres(scenario)).toEqual([near(20, 10), near(20, 4), near(20, 16)]);
  const moved = withMarkerMoved(scenario, table, table.terrain[1].id, { x: 10, y: -3 });
  expect(centres(moved)).toEqual([near(20, 10), near(10, 0), near(20, 16)]);
});
