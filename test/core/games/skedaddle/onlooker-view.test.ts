import { describe, expect, it } from 'vitest';
import { battleView } from '../../../../src-core/games/skedaddle/view';
import { WATCHER } from '../../../../src-core/engine/seats';
import { scene } from './scene';

const watched = (battle) => battleView(battle, WATCHER);
const duel = (seed = 'scene') => scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }, { seed });

describe('the battle as an onlooker knows it', () => {
  it('is the same whatever the seed has shuffled and dealt', () => {
    const [first, second] = ['one', 'two'].map((seed) => duel(seed).battle);
    expect(first.deck.draw).not.toEqual(second.deck.draw);
    expect(first.sides[0].specials).not.toEqual(second.sides[0].specials);
    expect(watched(first)).toEqual(watched(second));
  });

  it('counts the special cards in a hand, and names none, not even a joker’s', () => {
    const table = duel();
    const held = table.battle.sides[0].specials.hand.length;
    const joker = table.battle.cards.find(({ figureId, sideId }) => !figureId && sideId === 'side-1');
    const { battle } = table.play({ type: 'draw', cardId: joker.id });
    const shown = watched(battle);
    expect(shown.sides[0].specials.hand).toHaveLength(held + 1);
    for (const id of battle.sides.flatMap(({ specials }) => Object.values(specials).flat())) {
      expect(JSON.stringify(shown)).not.toContain(id);
    }
  });

  it('keeps the raiders’ edge back until they ride in', () => {
    const raids = (['north', 'south'] as const).map((edge) =>
      duel().play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2', edge } }),
    );
    expect(watched(raids[0].battle)).toEqual(watched(raids[1].battle));
    expect(watched(raids[0].draw('Bandit').battle).sides[1].edge).toBe('north');
  });
});
