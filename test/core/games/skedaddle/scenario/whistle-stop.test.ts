import { expect, test } from 'vitest';
import {
  chooseScenario,
  fieldForces,
  freshPlan,
  offersForces,
  openingOf,
  planBattle,
} from '../../../../../src-core/campaign/battle-plan';
import { mustNameCard } from '../../../../../src-core/games/skedaddle/flow/next-up';
import { conditionsOf } from '../../../../../src-core/games/skedaddle/flow/reminders';
import { resultText } from '../../../../../src-core/games/skedaddle/flow/result';
import { adHocTest } from '../../../../../src-core/games/skedaddle/rules/stat-tests';
import { withObjective, withReinforcement } from '../../../../../src-core/games/skedaddle/scenario-drafts';
import { zoneWarning } from '../../../../../src-core/games/skedaddle/turn/deployment-zones';
import { houseRules, point, Scene } from '../scene';
import { markerOf, place, shipped, totals } from './scenario-scene';

const RAILROAD_MEN = ['Stationmaster', 'U.S. Marshal', 'Railroad guard'];
const DEPUTIES = ['Deputy', 'Deputy 2', 'Deputy 3'];
const whistleStop = shipped('whistle-stop');

function raid(scenario = whistleStop) {
  const plan = freshPlan(houseRules, 'raid');
  chooseScenario(plan, scenario);
  return new Scene(planBattle(houseRules, plan).battle).play(openingOf(plan));
}
const nextTurn = (game) => game.play({ type: 'end-turn' }, [], { rollTheRest: true });
const lawmen = (game) =>
  game.battle.figures.filter(({ sideId }) => sideId === 'side-1').map(({ name }) => name);

/** The station's back wall is 11″ down. A 6 passes any Agility test. */
function blast(game, name: string, slot: number) {
  place(game, name, [19, 3]).draw(name);
  game.act(name, { type: 'throw', slot, at: point([19, 8.5]) }, [6]);
  return place(game, name, [46, 18]);
}

test('New battle fields its forces in place of drawn posses, offers them beside chosen ones, and takes them away again', () => {
  const plan = freshPlan(houseRules, 'raid');
  const names = () => plan.sides.map(({ name }) => name);
  plan.sides[0].source = { kind: 'chosen', characters: [] };
  chooseScenario(plan, whistleStop);
  expect([names(), offersForces(plan)]).toEqual([['Lawmen', 'Raiders'], true]);
  fieldForces(plan);
  expect([names(), offersForces(plan)]).toEqual([['Railroad men', 'Raiders'], false]);
  chooseScenario(plan, null);
  expect(names()).toEqual(['Lawmen', 'Outlaws']);
});

test('deputies come on turn 2, four sticks wreck the station, and the raiders win on points', () => {
  const game = raid();
  expect(zoneWarning(game.battle)).toBeNull();
  RAILROAD_MEN.forEach((name, index) => place(game, name, [20 + 2 * index, 33]));
  blast(blast(game, 'Powder man', 1), 'Powder man', 2);
  expect(markerOf(game, 'Station').damage).toEqual({ points: 4, taken: 2 });
  expect([lawmen(game), totals(game)]).toEqual([RAILROAD_MEN, [6, 0]]);

  expect(nextTurn(game).log).toContain(
    'Help for Railroad men comes from the west: Deputy, Deputy 2 and Deputy 3.',
  );
  for (const name of DEPUTIES) expect(game.draw(name).figure(name).position.x).toBeLessThanOrEqual(6);
  blast(blast(game, 'Thief', 1), 'Hired Gun', 1);
  expect(totals(game)).toEqual([0, 8]);

  const gutsBonus = () =>
    adHocTest(game.battle, game.figure('Bandit'), 'guts', 0).modifiers.map(({ amount }) => amount);
  expect(gutsBonus()).toEqual([]);
  expect(nextTurn(game).log).toContain('Bandit has +1 Guts from Whistle Stop for the rest of the battle.');
  nextTurn(game);
  expect(gutsBonus()).toEqual([1]);
  expect(lawmen(game)).toEqual([...RAILROAD_MEN, ...DEPUTIES]);
  expect(resultText(nextTurn(game).battle)).toBe('Won by Raiders, 8 to 0');
});

function wipedOut(scenario) {
  const game = nextTurn(raid(scenario));
  for (const name of RAILROAD_MEN) game.edit(name, { status: 'dead' });
  return game;
}

test('a side with reinforcements to come has not lost, until they too are down', () => {
  const game = wipedOut(whistleStop);
  expect(game.battle.result).toBeNull();
  nextTurn(game);
  for (const name of DEPUTIES) game.edit(name, { status: 'dead' });
  expect(resultText(game.battle)).toBe('Won by Raiders');
});

test.each([1, 5])('help that was due on turn %i, and so cannot come, keeps nobody in the fight', (turn) => {
  const never = { kind: 'has-lost', side: 'enemy', figures: 9 };
  const effects = [{ ...whistleStop.effects[0], if: [{ kind: 'turn', is: 'exactly', turn }, never] }];
  expect(resultText(wipedOut({ ...whistleStop, effects }).battle)).toBe('Won by Raiders');
});

test('events follow their reinforcements to a new name, and go with them', () => {
  const [deputies] = whistleStop.reinforcements;
  const renamed = withReinforcement(whistleStop, deputies, { ...deputies, name: 'Cavalry' });
  expect(renamed.effects[0].do).toEqual([{ kind: 'arrive', force: 'Cavalry' }]);
  expect(withReinforcement(whistleStop, deputies, null).effects).toEqual([whistleStop.effects[1]]);
});

test('an event on a side’s losses brings help in mid-turn, with its cards in the draw pile, and scores once', () => {
  const event = {
    ...whistleStop.effects[0],
    when: 'activation-starts',
    whose: 'anyone',
    if: [{ kind: 'has-lost', side: 'friend', figures: 2 }],
    do: [...whistleStop.effects[0].do, { kind: 'score', points: 3 }],
    limit: 'once-a-battle',
  };
  const game = raid({ ...whistleStop, effects: [event] });
  game.edit('Stationmaster', { status: 'dead' }).draw('Bandit');
  expect(lawmen(game)).toEqual(RAILROAD_MEN);
  game.edit('Railroad guard', { status: 'dead' });
  const cardsBefore = game.battle.deck.draw.length;
  game.draw('Thief');
  expect(lawmen(game)).toEqual([...RAILROAD_MEN, ...DEPUTIES]);
  // One card is drawn, and each of the three has two.
  expect(game.battle.deck.draw).toHaveLength(cardsBefore - 1 + 6);
  expect(totals(game.draw('Deputy'))).toEqual([6 + 3, 2]);
});

test('an event that always holds counts from the blast that wrecks the building', () => {
  const event = { ...whistleStop.effects[1], when: 'always', until: 'now', limit: undefined };
  const [station, ...others] = whistleStop.objectives;
  const objectives = [{ ...station, damagePoints: 1 }, ...others];
  const game = raid({ ...whistleStop, objectives, effects: [event] });
  const bonuses = (name) => adHocTest(game.battle, game.figure(name), 'guts', 0).modifiers.length;
  expect(bonuses('Bandit')).toBe(0);
  blast(game, 'Thief', 1);
  expect([bonuses('Bandit'), bonuses('Stationmaster')]).toEqual([1, 0]);
});

test('with a real deck, the deputies come before the first card of their turn is named', () => {
  const game = nextTurn(raid().play({ type: 'set-options', options: { realDeck: true } }));
  const runOut = () => {
    for (const cardId of game.battle.deck.draw) game.play({ type: 'skip-card', cardId });
    return game.battle;
  };
  expect(mustNameCard(runOut())).toBe(false);
  expect(game.play({ type: 'draw' }).battle).toMatchObject({
    turn: 2,
    activation: null,
    deck: { discard: [] },
  });
  expect(lawmen(game)).toEqual([...RAILROAD_MEN, ...DEPUTIES]);
  expect(mustNameCard(runOut())).toBe(true);
});

function fragileStation() {
  const [station, ...others] = whistleStop.objectives;
  return nextTurn(raid({ ...whistleStop, objectives: [{ ...station, damagePoints: 1 }, ...others] }));
}

test('an event follows its building through two renames, and its bonus is tagged as what it is', () => {
  const game = fragileStation();
  const station = markerOf(game, 'Station');
  for (const name of ['Depot', 'Halt'])
    game.play({ type: 'edit-table', label: 'Rename', put: [{ ...station, name }] });
  expect(conditionsOf(nextTurn(game).battle, game.figure('Bandit'))).toEqual([]);
  nextTurn(blast(game, 'Thief', 1));
  expect(conditionsOf(game.battle, game.figure('Bandit'))).toEqual(['+1 Guts']);
});

test('an event follows its objective to a new name in the editor', () => {
  const renamed = withObjective(whistleStop, 0, { ...whistleStop.objectives[0], name: 'Depot' });
  expect(renamed.effects[1].if).toEqual([{ kind: 'wrecked', piece: 'Depot' }]);
});
