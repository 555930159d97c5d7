import { expect, test } from 'vitest';
import { knownGround } from '../../../../../src-core/games/skedaddle/computer/known-ground';
import { playGame, playGames, setUpGame } from '../../../../../src-core/games/skedaddle/computer/match-up';
import { playBattle } from '../../../../../src-core/games/skedaddle/computer/play-battle';
import { addTally } from '../../../../../src-core/games/skedaddle/computer/tally';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { shippedScenarios } from '../../../../../src-core/games/skedaddle/scenario/definition';
import { freshScenario } from '../../../../../src-core/games/skedaddle/scenario-drafts';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { houseRules, scene, sheetOf } from '../scene';

const SKILLS = ['greenhorn', 'greenhorn'] as const;
const idle = () => null;
const farApart = () => scene({ Deputy: [4, 24] }, { Thug: [44, 24] }, { layout: openGround(48, 48) });
const shipped = (id) => shippedScenarios().find((scenario) => scenario.id === id);
const sideOf = (name, count) => ({ name, allegiance: 'outlaw', posse: Array(count).fill(sheetOf('Thug')) });
const matchUp = (changes) => ({
  ...{ rules: houseRules, layout: openGround(24, 24), scenario: null, sides: { drawn: 2 }, skills: SKILLS },
  ...changes,
});

test('a battle in which nobody fights is a draw after 30 turns', () => {
  expect(playBattle(farApart().battle, SKILLS, 's', idle)).toMatchObject({
    winners: [],
    stalled: true,
    turns: 30,
  });
});

test('a seat decides with its own side’s skill, and sees neither the seed nor the deck’s order', () => {
  const asked = new Set();
  playBattle(farApart().battle, ['legend', 'greenhorn'], 's', (view, seatId, skill) => {
    asked.add(`${seatId} ${skill} ${view.chance.seed}`);
    expect(view.deck.draw).toEqual(view.deck.draw.toSorted());
    return null;
  });
  expect([...asked].sort()).toEqual(['side-1 legend ', 'side-2 greenhorn ']);
});

test('a command that is refused, or not the seat’s to give, is recorded and the battle goes on', () => {
  const given = [{ type: 'end-turn' }, { type: 'play-special', sideId: 'side-2', cardId: 'none#1' }];
  const record = playBattle(farApart().battle, SKILLS, 's', (_view, seatId) =>
    seatId === 'side-2' && given.length > 0 ? { commands: [given.shift()], reason: { kind: 'hold' } } : null,
  );
  expect(record.refusals).toEqual([
    'end-turn: Only the laptop can do that.',
    expect.stringMatching(/^play-special/),
  ]);
  expect(record.turns).toBe(30);
});

test('a plan is followed as far as its first roll', () => {
  const game = scene({ Deputy: [10, 24] }, { Thug: [16, 24] }).draw('Deputy');
  const move = game.commandFor('Deputy', { type: 'move', waypoints: [{ x: 11, y: 24 }] });
  const shoot = game.commandFor('Deputy', { type: 'shoot', slot: 0, target: 'Thug' });
  const spent = [];
  const { refusals } = playBattle(game.battle, SKILLS, 's', ({ activation }) =>
    spent.push(activation?.actionsSpent) === 1
      ? { commands: [move, shoot, move], reason: { kind: 'hold' } }
      : null,
  );
  // A third action would have been refused.
  expect([spent.slice(0, 2), refusals]).toEqual([[0, 2], []]);
});

test('points are put down to the objective that gave them', () => {
  const hold = (name, across, points) => ({
    ...{ kind: 'hold', scoredBy: 'all', name, points, spots: [{ across, down: 0.5 }] },
    ...{ when: 'each-turn', withinInches: 6, everyBuilding: false },
  });
  const standing = { kind: 'standing', scoredBy: 'attackers', who: 'anyone', points: 5 };
  const scenario = {
    ...freshScenario(),
    turnLimit: 3,
    objectives: [hold('Well', 0.1, 2), hold('Mine', 0.9, 1), standing],
  };
  const { battle } = farApart().play({ type: 'set-scenario', scenario, attackerSideId: 'side-2' });
  expect(playBattle(battle, SKILLS, 's', idle)).toMatchObject({
    ...{ winners: [1], attacker: 1, turns: 3, stalled: false },
    points: [
      [6, 0, 0, 0],
      [0, 3, 5, 0],
    ],
  });
});

test('in four games each side attacks once from each edge', () => {
  const mixed = matchUp({ sides: [sideOf('A', 1), sideOf('B', 1)], scenario: shipped('border-run') });
  const attacks = (played) =>
    [0, 1, 2, 3].map((game) => {
      const { sides, scenario } = setUpGame(played, 's', game).start;
      const { name, edge } = sides.find(({ id }) => id === scenario.attackerSideId);
      return `${name} ${edge}`;
    });
  expect(attacks(mixed).sort()).toEqual(['A east', 'A west', 'B east', 'B west']);
  expect(attacks({ ...mixed, attacker: 0, keepsEdges: true })).toEqual(Array(4).fill('A west'));
});

test('drawn sides have the same posse, and another every four games', () => {
  const posses = (game) => setUpGame(matchUp({}), 's', game).sides.map(({ posse }) => posse);
  expect(posses(0)[1]).toEqual(posses(0)[0]);
  expect(posses(3)).toEqual(posses(0));
  expect(posses(4)).not.toEqual(posses(0));
});

test('a record follows the match-up’s order, whichever edge a side had', () => {
  const scenario = {
    ...freshScenario(),
    objectives: [{ kind: 'standing', scoredBy: 'all', who: 'anyone', points: 1 }],
  };
  const uneven = matchUp({
    sides: [sideOf('Few', 1), sideOf('Many', 2)],
    scenario,
    skills: ['legend', 'gunhand'],
  });
  for (const game of [0, 1]) {
    const { winners, points, fates } = playGame(uneven, 's', game, (view, seatId, skill) => {
      expect(skill).toBe(view.sides.find(({ id }) => id === seatId).name === 'Few' ? 'legend' : 'gunhand');
      return null;
    });
    expect([winners, points.map(([first]) => first)]).toEqual([[1], [1, 2]]);
    expect(fates.map(({ side, name }) => `${side} ${name}`).sort()).toEqual(['0 Thug', '1 Thug', '1 Thug']);
  }
});

test('games come out the same in any order, and with any copy of the match-up', () => {
  const played = matchUp({ skills: ['gunhand', 'greenhorn'], scenario: shipped('gold-fever') });
  const split = playGames(structuredClone(played), 's', 2, 2);
  addTally(split, playGames(structuredClone(played), 's', 0, 2));
  expect(split).toEqual(playGames(played, 's', 0, 4));
  expect(split).toMatchObject({ games: 4, refusals: 0 });
});

test('views and games share their rules and ground, so that caches hold', () => {
  const played = matchUp({ scenario: shipped('gold-fever') });
  const [one, other] = [0, 1].map((game) => setUpGame(played, 's', game).start);
  expect(other.table.terrain).toBe(one.table.terrain);
  expect(knownGround(one.table.terrain.slice(1))).toBe(knownGround(one.table.terrain));
  expect(battleView(other, 'side-2').rules).toBe(battleView(one, 'side-1').rules);
});
