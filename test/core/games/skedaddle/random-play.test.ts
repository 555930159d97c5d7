import { expect, test } from 'vitest';
import fc from 'fast-check';
import {
  advance,
  beginTimeline,
  historyEntrySchema,
  redo,
  seek,
  undo,
} from '../../../../src-core/engine/history';
import { step } from '../../../../src-core/engine/step';
import { battleSchema } from '../../../../src-core/games/skedaddle/state/battle-integrity';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { randomBattleWithEffects } from './random-effects';
import { heldBySides, PLAYER_COMMAND_TYPES, randomClubPlayer, withPlayers } from './random-club';
import { COMMAND_TYPES, randomBattle, randomPlayer } from './random-player';
import { scene } from './scene';
import { shipped } from './scenario/scenario-scene';

const games = fc.record({
  seed: fc.nat().map(String),
  sides: fc.integer({ min: 2, max: 4 }),
  mapped: fc.boolean(),
  hasEffects: fc.boolean(),
});
const clubGames = fc
  .tuple(games, fc.integer({ min: 3, max: 6 }))
  .map(([game, sides]) => ({ ...game, sides, isClub: true }));
function begin({ seed, sides, mapped, hasEffects, isClub = false }) {
  const battle = (hasEffects ? randomBattleWithEffects : randomBattle)(seed, sides, mapped);
  return isClub ? withPlayers(battle, seed) : battle;
}
/** Says yes to every question, so that optional effects are played. */
const eager = ({ options }) => options.at(-1).id;
const reloaded = (value) => JSON.parse(JSON.stringify(value));
const specialCards = ({ sides, players = [] }) =>
  sides.map(({ id, specials }) =>
    [...Object.values(specials), ...players.map(({ sideId, hand = [] }) => (sideId === id ? hand : []))]
      .flat()
      .sort(),
  );

function playOut(game, tries: number, check = (..._: unknown[]) => void _) {
  const player = (game.isClub ? randomClubPlayer : randomPlayer)(game.seed);
  let timeline = beginTimeline(begin(game));
  for (let count = 0; count < tries; count++) {
    const { command, waive } = player(timeline.state);
    const result = step(skedaddle, timeline.state, command, { waive, chooser: eager });
    if (result.outcome !== 'done') continue;
    const before = timeline;
    timeline = advance(timeline, result.state, result.entry);
    check(before, timeline, command);
  }
  return timeline;
}

/** Adds each command's type to `played`. */
function soundness(played: Set<string>) {
  return (before, after, command) => {
    const { state } = after;
    played.add(command.type);
    expect(battleSchema.safeParse(state).error).toBeUndefined();
    expect([...state.deck.draw, ...state.deck.discard].sort()).toEqual(
      state.cards.map(({ id }) => id).sort(),
    );
    const sideOfCard = ({ figureId, sideId }) =>
      state.figures.find(({ id }) => id === figureId)?.sideId ?? sideId;
    expect(state.cards.filter((card) => card.sideId !== sideOfCard(card))).toEqual([]);
    expect(specialCards(state)).toEqual(specialCards(before.state));
    if (!state.result)
      expect(step(skedaddle, state, { type: 'draw' }, { chooser: eager }).outcome).toBe('done');
    const undone = undo(after);
    expect(undone.state).toEqual(before.state);
    expect(redo(undone).state).toEqual(state);
    const { label, events } = after.entries.at(-1);
    expect(events).not.toEqual([]);
    for (const text of [label, ...events.map((event) => event.text)])
      expect(text).not.toMatch(/^$|undefined|NaN|null|\.\.| {2}/);
  };
}

test('after every kind of command the battle is sound, can go on, and can be undone and redone', () => {
  const played = new Set<string>();
  const check = soundness(played);
  fc.assert(
    fc.property(games, (game) => void playOut(game, 250, check)),
    { seed: 1881, numRuns: 12 },
  );
  // Chance alone seldom chooses a scenario with loot before the first card.
  let heist = beginTimeline(randomBattle('heist', 2, false));
  const figureId = heist.state.figures[0].id;
  for (const command of [
    { type: 'set-scenario', scenario: shipped('gold-fever'), attackerSideId: 'side-2' },
    { type: 'pick-up', figureId, pieceId: 'scenario-marker-1' },
    { type: 'give-loot', figureId, pieceId: 'scenario-marker-2' },
    { type: 'get-away', figureId },
  ]) {
    const { state, entry } = step(skedaddle, heist.state, command, { waive: true });
    check(heist, (heist = advance(heist, state, entry)), command);
  }
  // Nor does it often have a rider get down.
  const rider = scene({ Deputy: [10, 10] }, { Bandit: [30, 30] }, { horses: [[11, 11]] });
  const dismount = rider.seat('Deputy').draw('Deputy').commandFor('Deputy', { type: 'dismount' });
  check(rider.timeline, rider.play(dismount).timeline, dismount);
  const runner = scene({ Deputy: [10, 10] }, { Thug: [30, 30] }).draw('Deputy');
  runner.act('Deputy', { type: 'move', waypoints: [{ x: 18, y: 10 }] });
  check(runner.timeline, runner.play({ type: 'one-move' }).timeline, { type: 'one-move' });
  expect(COMMAND_TYPES.filter((type) => !played.has(type))).toEqual([]);
});

test('so it is with players who come and go, alliances that shift and up to six sides', () => {
  const played = new Set<string>();
  const isSound = soundness(played);
  const check = (before, after, command) => {
    isSound(before, after, command);
    const { state } = after;
    const teamOf = (sideId) => state.sides.find(({ id }) => id === sideId).allianceId ?? sideId;
    const teamOfFigure = (figureId) => teamOf(state.figures.find(({ id }) => id === figureId).sideId);
    expect(state.melees.filter(([one, other]) => teamOfFigure(one) === teamOfFigure(other))).toEqual([]);
    expect(new Set(state.sides.map(({ id }) => teamOf(id))).size).toBeGreaterThan(1);
    if (state.turn > 0 && PLAYER_COMMAND_TYPES.includes(command.type))
      expect(heldBySides(state)).toEqual(heldBySides(before.state));
  };
  fc.assert(
    fc.property(clubGames, (game) => {
      const timeline = playOut(game, 130, check);
      expect(seek(reloaded(timeline), 0).state).toEqual(begin(game));
    }),
    { seed: 1885, numRuns: 5 },
  );
  expect(PLAYER_COMMAND_TYPES.filter((type) => !played.has(type))).toEqual([]);
});

test('one seed gives one game, whose history undoes and redoes after a restart', () => {
  fc.assert(
    fc.property(games, (game) => {
      const timeline = playOut(game, 150);
      expect(playOut(game, 150)).toEqual(timeline);
      const entries = historyEntrySchema.array().parse(reloaded(timeline.entries));
      expect(entries.map(({ label }) => label)).toEqual(timeline.entries.map(({ label }) => label));
      const start = seek(
        { state: battleSchema.parse(reloaded(timeline.state)), entries, cursor: timeline.cursor },
        0,
      );
      expect(start.state).toEqual(begin(game));
      expect(seek(reloaded(start), entries.length).state).toEqual(timeline.state);
    }),
    { seed: 1882, numRuns: 6 },
  );
});

test('a refusal, or a wait for real dice, changes nothing', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(games, (game) => {
      const battle = reloaded(playOut(game, 40).state);
      const [saved, player] = [JSON.stringify(battle), randomPlayer(game.seed)];
      for (let count = 0; count < 60; count++) {
        outcomes.add(step(skedaddle, battle, player(battle).command, { faces: [], chooser: eager }).outcome);
      }
      expect(JSON.stringify(battle)).toBe(saved);
    }),
    { seed: 1883, numRuns: 6 },
  );
  expect([...outcomes].sort()).toEqual(['done', 'needs', 'refused']);
});
