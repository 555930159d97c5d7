import { describe, expect, it } from 'vitest';
import { freshAftermath } from '../../../../src-core/campaign/aftermath';
import { possibleClaimants } from '../../../../src-core/campaign/aftermath-awards';
import { hasOtherResult, setOutcome } from '../../../../src-core/campaign/aftermath-result';
import { shotTargetIds } from '../../../../src-core/games/skedaddle/actions/targets';
import { resultText } from '../../../../src-core/games/skedaddle/flow/result';
import { homeEdgeWords } from '../../../../src-core/games/skedaddle/rules/edge-shares';
import { scoreSentences } from '../../../../src-core/games/skedaddle/scenario/score';
import { specialTargets } from '../../../../src-core/games/skedaddle/special-targets';
import { deploymentZones, zoneWarning } from '../../../../src-core/games/skedaddle/turn/deployment-zones';
import { scene, type Scene, type SceneOptions } from './scene';
import { finishTurn, markerOf, place, shipped, totals } from './scenario/scenario-scene';
import { effect } from './ten-effects';

const ally = (game: Scene, sideId: string, allySideId: string | null) =>
  game.play({ type: 'set-alliance', sideId, allySideId });
const kill = (game: Scene, ...names: string[]) =>
  names.reduce((at, name) => at.edit(name, { status: 'dead' }), game);

/** The Ranchers' Cowboy stands with the Lawmen, or with the Outlaws. */
function threeSides(allySideId = 'side-1', options: SceneOptions = {}) {
  const game = scene(
    { Sheriff: [10, 10] },
    { Bandit: [20, 10], Thug: [20, 40] },
    { others: [{ Cowboy: [10, 14] }], ...options },
  );
  return ally(game, 'side-3', allySideId);
}

function inScenario(game: Scene, scenario) {
  return game.play({ type: 'set-scenario', scenario, attackerSideId: 'side-2', raidersEdge: 'north' });
}

describe('allies', () => {
  it('are no targets, and their cards fall on each other as on friends', () => {
    const game = threeSides().draw('Sheriff');
    expect(shotTargetIds(game.battle, game.figure('Sheriff'))).toEqual([game.id('Bandit'), game.id('Thug')]);
    for (const deed of [{ type: 'shoot', slot: 0 }, { type: 'charge' }])
      expect(game.whyNot('Sheriff', { ...deed, target: 'Cowboy' })).toBe(
        'Cowboy is on a side allied to Sheriff’s.',
      );
    const targets = (cardId: string) =>
      specialTargets(game.battle, 'side-1', cardId).map(({ label }) => label);
    expect([targets('dead-eye#1'), targets('dust-devil#1')]).toEqual([['Sheriff', 'Cowboy'], ['Outlaws']]);
  });

  it('take each other’s orders', () => {
    const game = threeSides()
      .edit('Sheriff', { traits: ['Command 1'] })
      .draw('Sheriff')
      .play({ type: 'command' });
    expect(game.whyNot('Cowboy', { type: 'move', waypoints: [{ x: 11, y: 14 }] })).toBeNull();
  });

  it('stop fighting, and do not engage by touching', () => {
    const game = place(ally(threeSides(), 'side-3', null), 'Cowboy', [11, 10]);
    expect(game.battle.melees).toHaveLength(1);
    expect(ally(game, 'side-3', 'side-1').battle.melees).toEqual([]);
    expect(place(game, 'Cowboy', [9, 10]).battle.melees).toEqual([]);
  });

  it('need an enemy', () => {
    expect(threeSides().refusal({ type: 'set-alliance', sideId: 'side-2', allySideId: 'side-1' })).toMatch(
      /cannot all be allies/,
    );
  });

  it('win together, even a side that fell, and fight on if they fall out', () => {
    const game = kill(threeSides().draw('Sheriff'), 'Bandit', 'Thug');
    expect(resultText(game.battle)).toBe('Won by Lawmen and Ranchers');
    expect(resultText(kill(game, 'Sheriff').battle)).toBe('Won by Lawmen and Ranchers');
    expect(ally(game.edit('Sheriff', { status: 'standing' }), 'side-3', null).battle.result).toBeNull();
  });
});

describe('in a scenario, allies', () => {
  it('count a loss that nobody caused once, and never each other’s', () => {
    const game = kill(inScenario(threeSides(), shipped('gold-fever')), 'Cowboy');
    const scenario = {
      ...shipped('gold-fever'),
      objectives: [{ kind: 'take-down', scoredBy: 'all', points: 1, who: 'anyone' }],
    };
    expect(totals(kill(inScenario(game, scenario), 'Thug'))).toEqual([1, 1, 0]);
  });

  it('hold a place together, and reach the target on their sum', () => {
    const game = inScenario(threeSides(), shipped('water-rights'));
    const { x, y } = markerOf(game, 'Well 2').centre;
    place(place(game, 'Sheriff', [x - 1, y]), 'Cowboy', [x + 1, y]);
    for (const [sideId, points] of [
      ['side-1', 2],
      ['side-2', 6],
      ['side-3', 4],
    ])
      game.play({ type: 'adjust-score', sideId, points, reason: '' });
    expect(totals(finishTurn(game))).toEqual([3, 6, 4]);
    expect(resultText(game.battle)).toBe('Won by Lawmen and Ranchers, 7 to 6');
    expect(scoreSentences(game.battle).at(-1)).toBe('Together, Lawmen and Ranchers scored 7.');
  });

  it('guard loot once between them', () => {
    expect(totals(inScenario(threeSides(), shipped('bank-job')))).toEqual([3, 0, 0]);
  });

  it('of the attackers raid with them, each on half of the edge', () => {
    const game = inScenario(threeSides('side-2'), shipped('bank-job'));
    expect([totals(game), game.figure('Cowboy').status]).toEqual([[3, 0, 0], 'reserve']);
    expect(game.draw('Cowboy').figure('Cowboy').position).toEqual({ x: 36, y: 4 });
    expect(game.figure('Bandit').status).toBe('reserve');
  });

  it('have an event’s points once', () => {
    const bonus = effect({
      when: 'turn-starts',
      side: 'defenders',
      who: { kind: 'own-side' },
      do: [{ kind: 'score', points: 2 }],
    });
    expect(
      totals(inScenario(threeSides(), { ...shipped('gold-fever'), effects: [bonus] }).draw('Thug')),
    ).toEqual([2, 0, 0]);
  });
});

describe('after the battle, allies', () => {
  const won = () => kill(threeSides().draw('Sheriff'), 'Cowboy', 'Bandit', 'Thug');
  const outcomes = ({ sides }) => sides.map(({ outcome }) => outcome);

  it('are paid as winners or losers together, and collect no bounty on each other', () => {
    const aftermath = freshAftermath('battle', won().battle);
    expect(outcomes(aftermath)).toEqual(['won', 'lost', 'won']);
    expect(possibleClaimants(aftermath, aftermath.fighters[3])).toEqual([]);
    setOutcome(aftermath, aftermath.sides[2], 'lost');
    expect(outcomes(aftermath)).toEqual(['lost', 'won', 'lost']);
    setOutcome(aftermath, aftermath.sides[1], 'lost');
    expect(outcomes(aftermath)).toEqual(['won', 'lost', 'won']);
  });

  it('who turn out not to have been are another result', () => {
    const game = won();
    const aftermath = freshAftermath('battle', game.battle);
    expect(hasOtherResult(aftermath, game.battle)).toBe(false);
    expect(hasOtherResult(aftermath, ally(game, 'side-3', null).battle)).toBe(true);
  });
});

it('gives six sides six colours, a joker each, and halves of the north and south edges', () => {
  const others = ['Cowboy', 'Prospector', 'Soldier', 'Thief'].map((name) => ({ [name]: [24, 24] }));
  const game = scene({ Sheriff: [1, 1] }, { Bandit: [2, 2] }, { others }).play({
    type: 'deploy',
    deployment: { kind: 'edges' },
  });
  const { sides, cards, figures } = game.battle;
  expect(new Set(sides.map(({ colour }) => colour)).size).toBe(6);
  expect([0, 2, 5].map((index) => homeEdgeWords(game.battle, sides[index]))).toEqual([
    'the west edge',
    'the west half of the north edge',
    'the east half of the south edge',
  ]);
  expect(cards).toHaveLength(6 * 2 + 6);
  expect(figures.map(({ position: { x, y } }) => [x, y])).toEqual([
    [4, 24],
    [44, 24],
    [12, 4],
    [12, 44],
    [36, 4],
    [36, 44],
  ]);
  expect(
    deploymentZones(game.battle)[4]
      .polygon.map(({ x }) => x)
      .sort(),
  ).toEqual([24, 24, 48, 48]);
  expect(zoneWarning(place(game, 'Soldier', [20, 4]).battle)).toBe('Soldier is outside the deployment zone.');
});
