import { produce } from 'immer';
import { expect, it } from 'vitest';
import { freshChance, shuffled } from '../../../../src-core/engine/chance';
import { WATCHER } from '../../../../src-core/engine/seats';
import { step } from '../../../../src-core/engine/step';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { battleView } from '../../../../src-core/games/skedaddle/view';
import { randomBattle, randomPlayer } from './random-player';
import { scene } from './scene';

function* randomSteps(seed: string) {
  let battle = randomBattle(seed, 3, seed === 'one');
  const player = randomPlayer(seed);
  for (let count = 0; count < 150; count++) {
    const { command, waive } = player(battle);
    const result = step(skedaddle, battle, command, { waive });
    if (result.outcome !== 'done') continue;
    yield { battle, command, waive, entry: result.entry };
    battle = result.state;
  }
}

/** Deals a side's special cards again, as many to each pile. */
function redeal({ specials }, whim) {
  const cards = shuffled(whim, [...specials.hand, ...specials.draw, ...specials.discard]);
  for (const pile of ['hand', 'draw', 'discard']) specials[pile] = cards.splice(0, specials[pile].length);
}

function withOtherSecrets(battle, viewer, whim) {
  return produce(battle, (twin) => {
    Object.assign(twin.chance, { seed: 'another', counter: whim.counter });
    twin.deck.draw = shuffled(whim, twin.deck.draw);
    for (const side of twin.sides) {
      if (side.id === viewer) side.specials.draw = shuffled(whim, side.specials.draw);
      else redeal(side, whim);
    }
    const drawer = twin.cards.find(({ id }) => id === twin.activation?.cardId)?.sideId;
    if (twin.activation?.specialDrawn && drawer !== viewer) twin.activation.specialDrawn = 'another#1';
    for (const figure of twin.figures.filter(({ status }) => status === 'reserve')) {
      figure.position.x += 1;
      twin.sides.find(({ id }) => id === figure.sideId).edge = 'south';
    }
  });
}

it.each(['one', 'two', 'three'])(
  'is the same whatever the others’ secrets, the order and the seed: %s',
  (seed) => {
    const whim = freshChance(seed);
    for (const { battle } of randomSteps(seed)) {
      for (const viewer of [WATCHER, ...skedaddle.seats(battle).map(({ id }) => id)]) {
        expect(battleView(withOtherSecrets(battle, viewer, whim), viewer)).toEqual(
          battleView(battle, viewer),
        );
      }
    }
  },
);

it.each(['one', 'two'])(
  'tells the same events whatever is in the hands, until a card is played: %s',
  (seed) => {
    const whim = freshChance(seed);
    for (const { battle, command, waive, entry } of randomSteps(seed)) {
      if (command.type === 'play-special') continue;
      const twin = produce(battle, ({ sides }) => sides.forEach((side) => redeal(side, whim)));
      const told = step(skedaddle, twin, command, { waive }).entry;
      expect([told.label, told.events]).toEqual([entry.label, entry.events]);
    }
  },
);

it('shows a side its own hand, and the table as it is', () => {
  const { battle } = scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }).play({
    type: 'draw-special',
    sideId: 'side-2',
  });
  const view = battleView(battle, 'side-2');
  expect(view.sides[1].specials.hand).toEqual(battle.sides[1].specials.hand);
  expect(view.figures).toEqual(battle.figures);
  expect(view.table).toBe(battle.table);
});

it('keeps back a field that nobody has named', () => {
  const { battle } = scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }).draw('Deputy');
  const grown = produce(battle, (draft) => {
    for (const part of [draft, draft.rules, draft.deck, draft.activation, draft.sides[0], draft.figures[0]]) {
      part.plan = 'ambush';
    }
  });
  expect(battleView(grown, 'side-1')).toEqual(battleView(battle, 'side-1'));
});
