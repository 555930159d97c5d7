import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { beginTimeline } from '../../../../src-core/engine/history';
import { Match } from '../../../../src-core/engine/match';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { choicesOf, options } from '../../../../src-core/games/skedaddle/options';
import { randomBattleWithEffects } from './random-effects';
import { randomBattle } from './random-player';
import { scene } from './scene';

const matchOf = (battle) => new Match(skedaddle, beginTimeline(battle));

function listed(match, random) {
  return skedaddle.seats(match.state).flatMap(({ id: seatId }) =>
    options(match.viewFor(seatId), seatId).flatMap((option) => {
      const spot = option.atSpot?.({ x: random() * 20, y: random() * 20 });
      const choices = [...choicesOf(option), ...(spot?.objection === null ? [spot] : [])];
      return choices.length > 0 ? [{ seatId, commands: choices.map(({ command }) => command) }] : [];
    }),
  );
}

test('every command that a seat is offered is accepted from that seat, and somebody always has one', () => {
  const offered = new Set();
  const games = fc.record({
    seed: fc.nat().map(String),
    mapped: fc.boolean(),
    hasEffects: fc.boolean(),
    realDeck: fc.boolean(),
    hasPlayers: fc.boolean(),
  });
  const play = ({ seed, mapped, hasEffects, realDeck, hasPlayers }) => {
    const random = seedrandom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const battle = (hasEffects ? randomBattleWithEffects : randomBattle)(seed, 2, mapped);
    const match = matchOf({ ...battle, realDeck });
    if (hasPlayers) {
      for (const name of ['Ann', 'Bo']) match.run({ type: 'add-player', name, sideId: 'side-1' });
      match.run({ type: 'share-figures', sideId: 'side-1' });
      match.run({ type: 'set-hands', perPlayer: true });
      expect(skedaddle.seats(match.state)).toHaveLength(3);
    }
    for (let steps = 0; steps < 24 && !match.state.result; steps++) {
      const open = listed(match, random);
      for (const { seatId, commands } of open)
        for (const command of commands) {
          offered.add(command.type);
          const answer = matchOf(match.state).runFor(seatId, JSON.parse(JSON.stringify(command)));
          expect({ command, ...answer }).not.toHaveProperty('reason');
        }
      const { seatId, commands } = pick(open);
      match.runFor(seatId, pick(commands));
      while (match.pending)
        if (match.pendingQuestion) match.choose(match.pendingQuestion.question.options[0].id);
        else match.rollForMe();
    }
  };
  fc.assert(fc.property(games, play), {
    seed: 1881,
    numRuns: 4,
    examples: [[{ seed: 'club', mapped: true, hasEffects: false, realDeck: false, hasPlayers: true }]],
  });
  expect([...offered]).toEqual(expect.arrayContaining(['draw', 'move', 'shoot', 'play-special']));
});

const sideOf = (game, name) => game.figure(name).sideId;
const optionsOf = (game, name) =>
  options(skedaddle.view(game.battle, sideOf(game, name)), sideOf(game, name));
const typesOf = (game, name) =>
  optionsOf(game, name)
    .map(({ type }) => type)
    .filter((type) => type !== 'play-special');
const choices = (game, name, type) => choicesOf(optionsOf(game, name).find((option) => option.type === type));

test('only the seat whose card is showing may act or draw, and only at targets in reach', () => {
  const game = scene({ Deputy: [10, 10] }, { 'Bad Man': [15, 10], Bandit: [45, 45] }).draw('Deputy');
  expect(typesOf(game, 'Bad Man')).toEqual([]);
  expect(typesOf(game, 'Deputy')).toEqual(
    expect.arrayContaining(['move', 'shoot', 'charge', 'trade-for-special', 'end-activation', 'draw']),
  );
  expect(typesOf(game, 'Deputy')).not.toContain('reload');
  // Centres 5″ apart, on 1″ bases.
  for (const type of ['shoot', 'charge'])
    expect(choices(game, 'Deputy', type)[0]).toMatchObject({ label: 'Bad Man', inches: 4 });
  expect(choices(game, 'Deputy', 'charge').map(({ label }) => label)).not.toContain('Bandit');
});

test('a spot is judged by the length of its route', () => {
  const game = scene({ Deputy: [10, 10] }, { 'Bad Man': [40, 40] }).draw('Deputy');
  const move = optionsOf(game, 'Deputy').find(({ type }) => type === 'move');
  expect(move.atSpot({ x: 13, y: 14 })).toMatchObject({ inches: 5, objection: null });
  expect(move.atSpot({ x: 40, y: 10 }).objection).not.toBeNull();
});

test('a shocked figure is offered Recover, with its test, and no attack', () => {
  const game = scene({ Deputy: [10, 10] }, { 'Bad Man': [15, 10] })
    .edit('Deputy', { shocked: true })
    .draw('Deputy');
  expect(typesOf(game, 'Deputy')).toEqual(['recover', 'end-activation', 'draw']);
  expect(choices(game, 'Deputy', 'recover')[0].test.stat).toBe('guts');
});

test('under Command it is the friends who are offered actions', () => {
  const game = scene(
    { Sheriff: { at: [10, 10], traits: ['Command 2'] }, Deputy: [12, 10] },
    { 'Bad Man': [30, 10] },
  ).draw('Sheriff');
  game.play(choices(game, 'Sheriff', 'command')[0].command);
  const movers = optionsOf(game, 'Sheriff').filter(({ type }) => type === 'move');
  expect(movers.map(({ figureId }) => figureId)).toEqual([game.id('Deputy')]);
});
