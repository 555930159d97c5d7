import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { freshChance, shuffled } from '../../../../src-core/engine/chance';
import { HOST_ONLY, WATCHER } from '../../../../src-core/engine/seats';
import { saloonGames } from '../../../../src-core/games/saloon/catalogue';
import { computerPlay } from './computer-play';

/** Deals the cards of these piles again, as many to each. */
function redeal(piles: string[][], whim) {
  const cards = shuffled(whim, piles.flat());
  for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
}

const CHANGE_SECRETS = {
  'raging-gun-battle'({ players, piles, attack }, viewer, whim) {
    const own = players[viewer];
    const seesAll = own?.hitPoints > 0 && own.abilities.includes('tactics');
    const hands = players.filter((player) => !seesAll && player !== own).map(({ hand }) => hand);
    redeal([piles.draw, ...hands], whim);
    if (attack?.source.card) attack.source.card = 'Another';
  },
  'western-in-my-pocket'({ deck, stacks }, _viewer, whim) {
    for (const piles of [[deck.draw, deck.discard], [stacks.town], [stacks.country]]) redeal(piles, whim);
  },
};

describe.each(saloonGames)('$name', (game) => {
  // Copied as they come, so that each stays as it was.
  const states = ['one', 'two'].flatMap((seed) =>
    Array.from(computerPlay(game, seed, game.players.usual), (state) => structuredClone(state)).slice(0, 60),
  );
  const seatIds = (state) => game.seats(state).map(({ id }) => id);

  it('shows the same whatever the others’ secrets, the order and the seed', () => {
    const whim = freshChance('whim');
    for (const state of states) {
      for (const viewer of [WATCHER, ...seatIds(state)]) {
        const twin = produce(state, (draft) => {
          Object.assign(draft.chance, { seed: 'another', counter: 1881 });
          draft.unnamed = 'secret';
          CHANGE_SECRETS[game.id]?.(draft, viewer, whim);
        });
        expect(game.view(twin, viewer)).toEqual(game.view(state, viewer));
      }
    }
  });

  it('reads each of the computer’s commands unchanged, and lets one seat give it', () => {
    for (const state of states) {
      const command = game.computerCommand(state);
      if (command === null) continue;
      expect(game.commandSchema.parse(command)).toEqual(command);
      const givers = seatIds(state).filter((id) => game.whyNotSeat(state, id, command) === null);
      expect(givers).toHaveLength(command.type === 'resolve' ? 0 : 1);
    }
  });

  it('leaves the choice of dice to the host', () => {
    const command = game.commandSchema.parse({ type: 'set-dice', dice: 'real' });
    expect(game.whyNotSeat(states[0], seatIds(states[0])[0], command)).toBe(HOST_ONLY);
  });
});
