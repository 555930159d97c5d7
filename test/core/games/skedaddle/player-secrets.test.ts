import { produce } from 'immer';
import { expect, it } from 'vitest';
import { freshChance, shuffled } from '../../../../src-core/engine/chance';
import { questionView } from '../../../../src-core/engine/questions';
import { WATCHER } from '../../../../src-core/engine/seats';
import { step } from '../../../../src-core/engine/step';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { battleView } from '../../../../src-core/games/skedaddle/view';
import { ANSWER_CARDS, rulesWithCards } from './answer-cards';
import { randomClubPlayer, withPlayers } from './random-club';
import { randomBattle } from './random-player';
import { scene } from './scene';
import { shipped } from './scenario/scenario-scene';

function* randomSteps(start, seed: string, tries: number) {
  const [player, whim] = [randomClubPlayer(seed), freshChance(seed)];
  const chooser = ({ options }) => shuffled(whim, options)[0].id;
  let battle = withPlayers(start, seed);
  for (let count = 0; count < tries; count++) {
    const { command, waive } = player(battle);
    yield { battle, command };
    battle = step(skedaddle, battle, command, { waive, chooser, rollTheRest: true }).state ?? battle;
  }
}

/** Deals again every card that the viewer has not seen: in other hands, a team-mate's too, and in the piles. */
function redealt(battle, viewer, whim) {
  return produce(battle, ({ sides, players = [] }) => {
    const seat = players.find(({ id }) => id === viewer);
    for (const { id, specials, hasUnseenDiscards } of sides) {
      const isOwn = id === (seat?.sideId ?? viewer);
      const hands = players.filter((player) => player.sideId === id && player.hand && player !== seat);
      const piles = [
        specials.draw,
        ...hands.map(({ hand }) => hand),
        ...(isOwn ? [] : [specials.hand]),
        ...(hasUnseenDiscards && (!isOwn || hands.length > 0) ? [specials.discard] : []),
      ];
      const cards = shuffled(whim, piles.flat());
      for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
    }
  });
}

it.each([
  ['one', 3],
  ['two', 6],
])(
  'shows a seat the same whatever the others hold, team-mates and allies too: %s, %i sides',
  (seed, sides) => {
    const whim = freshChance(seed);
    const steps = [...randomSteps(randomBattle(seed, sides, false), seed, 70)];
    for (const battle of new Set(steps.map((one) => one.battle))) {
      for (const viewer of [WATCHER, ...skedaddle.seats(battle).map(({ id }) => id)]) {
        const twin = produce(redealt(battle, viewer, whim), ({ activation, cards, players }) => {
          const sideId = cards.find(({ id }) => id === activation?.cardId)?.sideId;
          const isOfSide =
            viewer === sideId || players?.some((one) => one.id === viewer && one.sideId === sideId);
          const drewIt = activation?.drawnForId ? activation.drawnForId === viewer : isOfSide;
          if (activation?.specialDrawn && !drewIt) activation.specialDrawn = 'another#1';
        });
        expect(battleView(twin, viewer)).toEqual(battleView(battle, viewer));
      }
    }
  },
);

it.each(['one', 'two'])('pauses and tells the same, whoever holds the answers: %s', (seed) => {
  const { battle: start } = scene(
    { Deputy: [10, 10], Sheriff: [12, 14], Soldier: [12, 18] },
    { Bandit: [16, 10], Thug: [16, 15] },
    { rules: rulesWithCards(...ANSWER_CARDS), seed, others: [{ Cowboy: [14, 6] }] },
  );
  function watch(battle, command) {
    const pauses = [];
    const chooser = (question) => (pauses.push(questionView(question, WATCHER)), question.options[0].id);
    const { entry } = step(skedaddle, battle, command, { chooser, rollTheRest: true, waive: true });
    return { pauses, events: entry?.events };
  }
  const whim = freshChance(seed);
  let count = 0;
  for (const { battle, command } of randomSteps(start, seed, 200)) {
    // These name a card, or go after the very one that a joker drew.
    if (['play-special', 'put-back', 'skip-card'].includes(command.type)) continue;
    const seen = watch(battle, command);
    expect(watch(redealt(battle, WATCHER, whim), command)).toEqual(seen);
    count += seen.pauses.length;
  }
  expect(count).toBeGreaterThan(5);
});

it('shows a secret briefing to its own role alone, allies included', () => {
  const secretBriefings = { attackers: 'The safe is open.', defenders: 'The gold is gone.' };
  const { battle } = scene({ Deputy: [1, 1] }, { Thug: [9, 9] }, { others: [{ Cowboy: [5, 5] }] })
    .play({ type: 'set-alliance', sideId: 'side-3', allySideId: 'side-2' })
    .play({
      type: 'set-scenario',
      scenario: { ...shipped('gold-fever'), secretBriefings },
      attackerSideId: 'side-2',
    });
  expect(
    ['side-1', 'side-2', 'side-3', WATCHER].map(
      (viewer) => battleView(battle, viewer).scenario.terms.secretBriefings,
    ),
  ).toEqual([
    { defenders: 'The gold is gone.' },
    { attackers: 'The safe is open.' },
    { attackers: 'The safe is open.' },
    undefined,
  ]);
});
