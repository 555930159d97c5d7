import { expect, test } from 'vitest';
import {
  addSide,
  changeSeating,
  chooseScenario,
  freshPlan,
  planBattle,
  possesOf,
} from '../../../src-core/campaign/battle-plan';
import {
  fieldNewPosses,
  planSubject,
  scenarioSubject,
  withNewForces,
} from '../../../src-core/campaign/forecast-subject';
import { campsOf } from '../../../src-core/games/skedaddle/computer/chances';
import { setUpGame } from '../../../src-core/games/skedaddle/computer/match-up';
import { freshScenario } from '../../../src-core/games/skedaddle/scenario-drafts';
import { houseRules as rules, sheetOf } from '../games/skedaddle/scene';

const startOf = (plan, game = 1) => setUpGame(planSubject(rules, plan).matchUp, 'test', game).start;
const places = ({ figures }) => figures.map(({ name, position, weapons }) => ({ name, position, weapons }));

test('every game starts as the form’s battle would, with the app’s dice and deck and a map', () => {
  const plan = { ...freshPlan(rules, 'one'), dice: 'real' as const, realDeck: true, mapped: false };
  expect(places(startOf(plan))).toEqual(places(planBattle(rules, plan).battle));
  expect(startOf(plan)).toMatchObject({ chance: { dice: 'app' }, realDeck: false, mapped: true });
  expect(planSubject(rules, plan).words).toMatch(/Dry Fork.*no map/);
});

test('the form’s raid, attackers, allies and hands are played', () => {
  const plan = freshPlan(rules, 'one');
  plan.deployment = { kind: 'raiders', sideId: 'side-1' };
  expect(startOf(plan).deployment).toEqual({ kind: 'raiders', sideId: 'side-1' });
  addSide(rules, plan);
  chooseScenario(plan, freshScenario());
  plan.choice.attackerSideId = 'side-3';
  changeSeating(rules, plan, { type: 'set-alliance', sideId: 'side-3', allySideId: 'side-1' });
  for (const name of ['Ann', 'Bo'])
    changeSeating(rules, plan, { type: 'add-player', sideId: 'side-2', name });
  changeSeating(rules, plan, { type: 'set-hands', perPlayer: true });
  expect(startOf(plan, 4)).toMatchObject({
    scenario: { attackerSideId: 'side-3' },
    handsPerPlayer: true,
    players: [{}, {}],
  });
  expect(campsOf(planSubject(rules, plan).matchUp)).toEqual([[0, 2], [1]]);
});

test('names are no part of the match-up', () => {
  const plan = freshPlan(rules, 'one');
  const before = planSubject(rules, plan).matchUp;
  plan.title = plan.sides[0].name = 'Another';
  expect(planSubject(rules, plan).matchUp).toEqual(before);
});

test('new posses leave the other sides and a warband’s tie alone, and can be taken back', () => {
  const plan = freshPlan(rules, 'one');
  addSide(rules, plan);
  plan.sides[1].source = { kind: 'warband', warbandId: 'w', characters: [sheetOf('Thug')], absent: [] };
  const [before, third] = [structuredClone(plan), possesOf(rules, plan)[2]];
  const takeBack = fieldNewPosses(plan, [[sheetOf('Sheriff')], [sheetOf('Bandit')]]);
  expect(possesOf(rules, plan)).toEqual([[sheetOf('Sheriff')], [sheetOf('Bandit')], third]);
  expect(plan.sides.map(({ source }) => source.kind)).toEqual(['chosen', 'warband', 'drawn']);
  takeBack();
  expect(plan).toEqual(before);
});

test('a scenario with no forces is mirrored, and only a force of your own may change', () => {
  expect(scenarioSubject(rules, freshScenario()).matchUp.sides).toEqual({ drawn: 6 });
  const attackers = { name: 'Gang', allegiance: 'outlaw' as const, characters: [sheetOf('Thug')] };
  const scenario = { ...freshScenario(), forces: { attackers } };
  const freedoms = (mark) =>
    scenarioSubject(rules, { ...scenario, mark }).sides.map(({ freedom }) => freedom);
  expect([freedoms('yours'), freedoms('house')]).toEqual([
    ['none', 'any'],
    ['none', 'none'],
  ]);
  expect(withNewForces(scenario, [undefined, [sheetOf('Bandit')]]).forces).toEqual({
    attackers: { ...attackers, characters: [sheetOf('Bandit')] },
  });
});
