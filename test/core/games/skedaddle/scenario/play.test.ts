import { describe, expect, test } from 'vitest';
import { contains } from '../../../../../src-core/geometry/polygon';
import { liveCardsLeft } from '../../../../../src-core/games/skedaddle/turn/activation-cards';
import { loadingEdit } from '../../../../../src-core/games/skedaddle/scenario/layout-edits';
import { openGround, shippedLayouts } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { resultText } from '../../../../../src-core/games/skedaddle/flow/result';
import { exitZones } from '../../../../../src-core/games/skedaddle/scenario/getaway';
import { lootOnTable } from '../../../../../src-core/games/skedaddle/scenario/loot';
import { scoreSentences } from '../../../../../src-core/games/skedaddle/scenario/score';
import { placesToHold } from '../../../../../src-core/games/skedaddle/scenario/standing';
import { objectivesOf } from '../../../../../src-core/games/skedaddle/state/scenario-state';
import {
  awaitsFinalScore,
  scenarioReminder,
} from '../../../../../src-core/games/skedaddle/scenario/turn-end';
import { shippedScenarios } from '../../../../../src-core/games/skedaddle/scenario/definition';
import { outlineOf } from '../../../../../src-core/table/terrain';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { finishTurn, markerOf, place, scenarioScene, totals } from './scenario-scene';

// Tables are 48″ square and bases 1″ across. Scores read [Lawmen, Outlaws], and the Outlaws attack.

const building = (name, number, x, y) =>
  makePiece({ id: name, kind: 'building', name, number, centre: { x, y }, widthInches: 8, depthInches: 8 });
const town = {
  ...openGround(48, 48),
  terrain: [building('Bank', 1, 24, 10), building('Jail', 2, 24, 38)],
};
const pickUp = (game, name) => ({ type: 'pick-up', pieceId: markerOf(game, name).id }) as const;
const getAway = { type: 'get-away' } as const;

test('every shipped scenario is a house rule, and sets out all that it needs on every shipped table', () => {
  expect(shippedScenarios().length).toBeGreaterThanOrEqual(4);
  for (const scenario of shippedScenarios()) {
    expect(scenario.mark).toBe('house');
    for (const { table: layout } of shippedLayouts()) {
      const { battle } = scenarioScene(scenario.id, { Sheriff: [3, 3] }, { Thug: [9, 9] }, { layout });
      const loot = objectivesOf(scenario, 'loot').flatMap(({ spots }) => spots);
      expect(lootOnTable(battle)).toHaveLength(loot.length);
      expect(placesToHold(battle).length > 0).toBe(objectivesOf(scenario, 'hold').length > 0);
    }
  }
});

describe('The Bank Job', () => {
  function raid() {
    const game = scenarioScene(
      'bank-job',
      { Sheriff: [20, 24], Deputy: [28, 24] },
      { Thug: [0, 0], Bandit: [0, 0], Thief: [0, 0] },
      { layout: town },
    );
    game.play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' } });
    return game.draw('Thug');
  }
  const stepUpTo = (game, name, sack) => {
    const { x, y } = markerOf(game, sack).centre;
    return place(game, name, [x, y]);
  };

  test('three sacks start in the bank, each worth 1 to the defenders', () => {
    const game = raid();
    const inBank = lootOnTable(game.battle).map(({ centre }) => contains(outlineOf(town.terrain[0]), centre));
    expect(inBank).toEqual([true, true, true]);
    expect(totals(game)).toEqual([3, 0]);
  });

  test('a sack is worth 2 in hand and 4 once off the edge that the raiders came by', () => {
    const game = stepUpTo(raid(), 'Thug', 'Sack 1');
    expect(totals(game.act('Thug', pickUp(game, 'Sack 1')))).toEqual([2, 2]);
    expect(place(game, 'Thug', [47, 24]).whyNot('Thug', getAway)).toMatch(/north edge is 23\.5″ away/);
    expect(place(game, 'Thug', [10, 2.6]).whyNot('Thug', getAway)).toMatch(/2\.1″ away/);
    expect(totals(place(game, 'Thug', [10, 2.5]).act('Thug', getAway))).toEqual([2, 4]);
  });

  test('a carrier who falls drops the sack there', () => {
    const game = stepUpTo(raid(), 'Thug', 'Sack 1');
    place(game.act('Thug', pickUp(game, 'Sack 1')), 'Thug', [5, 5]).edit('Thug', { status: 'dead' });
    expect(markerOf(game, 'Sack 1').centre).toEqual({ x: 5, y: 5 });
    expect(totals(game)).toEqual([3 + 1, 0]);
  });

  test('a sack cannot be taken through a traced wall', () => {
    const game = place(raid(), 'Thug', [24, 14.6]);
    const removeIds = game.battle.table.terrain.filter(({ kind }) => kind === 'building').map(({ id }) => id);
    game.play({ type: 'edit-table', label: 'Raze the town', removeIds });
    expect(game.whyNot('Thug', pickUp(game, 'Sack 1'))).toBeNull();
    const wall = makePiece({ id: 'wall', kind: 'wall-line', centre: { x: 24, y: 14 } });
    game.play({ type: 'edit-table', label: 'Trace a wall', put: [wall] });
    expect(game.whyNot('Thug', pickUp(game, 'Sack 1'))).toMatch(/wall between/);
  });

  test('the sacks outlast a change of map in mid-battle', () => {
    const game = raid();
    game.play({ type: 'edit-table', ...loadingEdit(game.battle.table, { ...town, terrain: [] }) });
    expect(game.battle.table.terrain.map(({ name }) => name)).toEqual(['Sack 1', 'Sack 2', 'Sack 3']);
  });

  test('a sack cannot be taken through a wall, or by its guards', () => {
    // Sack 1 is at (24, 12.88), and the bank's front wall at y = 14.
    const game = place(raid(), 'Thug', [24, 14.6]);
    expect(game.whyNot('Thug', pickUp(game, 'Sack 1'))).toMatch(/wall between/);
    stepUpTo(game, 'Sheriff', 'Sack 1').draw('Sheriff');
    expect(game.whyNot('Sheriff', pickUp(game, 'Sack 1'))).toMatch(/to guard, not to take/);
  });
});

describe('Water Rights', () => {
  // The wells are at (24, 7.2), (24, 24) and (24, 40.8).
  const wells = (options = {}) =>
    scenarioScene(
      'water-rights',
      { Sheriff: [24, 7.2], Deputy: [24, 27.5] },
      { Thug: [24, 40.8], Bandit: [24, 20.4] },
      options,
    );

  test('a well is held from 3.0″ and not from 3.1″, and scores when the turn ends', () => {
    const game = wells().draw('Sheriff');
    expect(totals(game)).toEqual([0, 0]);
    expect(totals(finishTurn(game))).toEqual([2, 1]);
  });

  test('nobody holds a contested well, and a shocked figure holds nothing', () => {
    const holders = (game) => placesToHold(game.battle).map(({ holderId }) => holderId);
    const game = place(wells(), 'Bandit', [24, 21]);
    expect(holders(game)).toEqual(['side-1', null, 'side-2']);
    expect(holders(game.edit('Deputy', { shocked: true }))).toEqual(['side-1', 'side-2', 'side-2']);
  });

  test('at 2 points a turn, the target of 7 ends it with turn 4', () => {
    const game = finishTurn(finishTurn(finishTurn(wells())));
    expect([totals(game), game.battle.result]).toEqual([[6, 3], null]);
    expect(resultText(finishTurn(game).battle)).toBe('Won by Lawmen, 8 to 4');
    expect(game.battle.turn).toBe(4);
  });

  test('the players’ word overrules the map until they take it back', () => {
    const game = wells();
    const pieceId = markerOf(game, 'Well 1').id;
    expect(totals(finishTurn(game.play({ type: 'claim', pieceId, sideId: 'side-2' })))).toEqual([1, 2]);
    expect(totals(finishTurn(game.play({ type: 'claim', pieceId })))).toEqual([3, 3]);
  });

  test('with no map only their word counts, and they are reminded to give it', () => {
    const game = wells({ mapped: false }).draw('Sheriff');
    expect(scenarioReminder(game.battle)).toBeNull();
    while (liveCardsLeft(game.battle).length > 0) game.play({ type: 'draw' });
    expect(scenarioReminder(game.battle)).toMatch(/who holds what/);
    game.play({ type: 'claim', pieceId: markerOf(game, 'Well 2').id, sideId: 'side-2' });
    expect(totals(finishTurn(game))).toEqual([0, 1]);
  });
});

describe('Tin Stars', () => {
  const badges = () =>
    scenarioScene(
      'tin-stars',
      { Sheriff: [10, 24], Cowboy: { at: [11.5, 24], allegiance: 'neutral' }, Deputy: [24, 10] },
      { Thug: [24, 38], Bandit: [40, 24], Thief: [44, 24] },
      { layout: town },
    );

  test('a deputized neutral counts as a Lawman', () => {
    const game = badges();
    // Two Lawmen at 3 and the bank, against three standing and the jail.
    expect(totals(game)).toEqual([7, 4]);
    game.draw('Sheriff').act('Sheriff', { type: 'deputize', target: 'Cowboy' });
    expect(totals(game)).toEqual([10, 4]);
    expect(game.log).toContain('Score: Lawmen 10, Outlaws 4.');
  });

  test('a fallen Lawman costs his badge and his building, and scores for the attackers', () => {
    expect(totals(badges().edit('Deputy', { status: 'dead' }))).toEqual([3, 5]);
  });

  test('it ends after three turns, and points by hand can still change the winner', () => {
    const game = finishTurn(finishTurn(finishTurn(badges())));
    const award = { type: 'adjust-score', sideId: 'side-2', points: 3, reason: 'style' } as const;
    expect(resultText(game.battle)).toBe('Won by Lawmen, 7 to 4');
    expect(resultText(game.play(award).battle)).toBe('A draw, 7 to 7');
    expect(resultText(game.play(award).battle)).toBe('Won by Outlaws, 10 to 7');
    expect(scoreSentences(game.battle)).toEqual([
      'Lawmen scored 7 (2 Lawmen standing × 3; 1 held).',
      'Outlaws scored 10 (3 standing × 1; 1 held; +6 style).',
    ]);
  });

  test('with a real deck, the last card of turn 3 is followed by the final score', () => {
    const game = finishTurn(finishTurn(badges())).play({ type: 'set-options', options: { realDeck: true } });
    while (!awaitsFinalScore(game.battle))
      game.play({ type: 'draw', cardId: liveCardsLeft(game.battle)[0].id });
    expect(game.battle.result).toBeNull();
    expect(resultText(game.play({ type: 'draw' }).battle)).toBe('Won by Lawmen, 7 to 4');
  });
});

describe('Dead or Alive', () => {
  const hunt = (options = {}) =>
    scenarioScene(
      'dead-or-alive',
      { Sheriff: [4, 20], Deputy: [24, 24], Soldier: [4, 28] },
      { 'Bad Man': [44, 20], Thug: [44, 24], Thief: [44, 28] },
      options,
    );

  test('the named figure is worth 5 on top of the 1 for any enemy, dead or fled', () => {
    const game = hunt().edit('Thug', { status: 'dead' });
    expect(totals(game)).toEqual([1, 0]);
    expect(totals(game.edit('Sheriff', { status: 'fled' }))).toEqual([1, 6]);
    expect(totals(game.act('Thug', { type: 'name-figure' }))).toEqual([6, 6]);
  });

  test('the courthouse steps pay 1 in each of its four turns', () => {
    const game = finishTurn(finishTurn(finishTurn(finishTurn(hunt()))));
    expect(resultText(game.battle)).toBe('Won by Lawmen, 4 to 0');
  });

  test('playing on adds one turn, and scores no turn twice', () => {
    const game = finishTurn(finishTurn(finishTurn(finishTurn(hunt())))).play({ type: 'play-on' });
    expect(totals(game.play({ type: 'draw' }))).toEqual([4, 0]);
    expect(resultText(finishTurn(game).battle)).toBe('Won by Lawmen, 5 to 0');
  });

  test('driving off every enemy wins outright, whatever the score', () => {
    const game = hunt().play({ type: 'adjust-score', sideId: 'side-2', points: 20, reason: '' });
    for (const name of ['Bad Man', 'Thug', 'Thief']) game.edit(name, { status: 'dead' });
    expect([totals(game), resultText(game.battle)]).toEqual([[8, 20], 'Won by Lawmen']);
  });
});

describe('Run for the Border', () => {
  const run = () =>
    scenarioScene('border-run', { Sheriff: [10, 40] }, { 'Bad Man': [2, 10], Thug: [46, 10] });

  test('the way out is the far edge, and only for the attackers', () => {
    expect(run().draw('Thug').whyNot('Thug', getAway)).toMatch(/west edge is 45\.5″ away/);
    expect(run().draw('Sheriff').whyNot('Sheriff', getAway)).toMatch(/nothing to gain/);
  });

  test('the way out is shown only to a figure with cause to leave', () => {
    const [zone, ...others] = exitZones(run().draw('Thug').battle);
    expect([zone.polygon.map(({ x }) => x).sort(), others]).toEqual([[0, 0, 2, 2], []]);
    expect(exitZones(run().draw('Sheriff').battle)).toEqual([]);
  });

  test('it goes to points when the last attacker is gone', () => {
    const game = run().draw('Bad Man').act('Bad Man', getAway);
    // The Sheriff stands for 1. The boss got away for 4 and 3.
    expect([totals(game), game.battle.result]).toEqual([[1, 7], null]);
    expect(resultText(game.edit('Thug', { status: 'dead' }).battle)).toBe('Won by Outlaws, 7 to 2');
  });
});

describe('Gold Fever', () => {
  // Poke 1 is at (24, 24), and poke 2 at (21.6, 7.2).
  const rush = (options = {}) =>
    scenarioScene('gold-fever', { Sheriff: [21.5, 24], Deputy: [4, 4] }, { Thug: [26.6, 24] }, options);

  test('gold is picked up from 2.0″, one poke at a time, and is worth 1 in hand and 3 at home', () => {
    const game = rush().draw('Thug');
    expect(game.whyNot('Thug', pickUp(game, 'Gold poke 1'))).toMatch(/2\.1″ away/);
    game.draw('Sheriff').act('Sheriff', pickUp(game, 'Gold poke 1'));
    expect(totals(game)).toEqual([1, 0]);
    place(game, 'Sheriff', [21.6, 7.2]);
    expect(game.whyNot('Sheriff', pickUp(game, 'Gold poke 2'))).toMatch(/already carries/);
    expect(totals(place(game, 'Sheriff', [1, 24]).act('Sheriff', getAway))).toEqual([3, 0]);
  });

  test('with no map nothing is measured, and loot can be handed over', () => {
    const game = rush({ mapped: false }).draw('Thug');
    const pieceId = markerOf(game, 'Gold poke 2').id;
    game.act('Thug', { type: 'pick-up', pieceId });
    expect(totals(game.play({ type: 'give-loot', pieceId, figureId: game.id('Deputy') }))).toEqual([1, 0]);
    game.play({ type: 'give-loot', pieceId, figureId: game.id('Thug') }).act('Thug', getAway);
    expect(resultText(game.battle)).toBe('Won by Outlaws, 3 to 0');
  });

  test('taking the scenario away clears its markers, but only before the first card', () => {
    const none = { type: 'set-scenario', scenario: null, attackerSideId: 'side-2' } as const;
    expect(rush().play(none).battle.table.terrain).toEqual([]);
    expect(rush().draw('Thug').refusal(none)).toMatch(/has begun/);
  });
});
