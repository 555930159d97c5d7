import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { freshChance, shuffled } from '../../../../../src-core/engine/chance';
import { advance, beginTimeline, undo } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { ragingGunBattle as game } from '../../../../../src-core/games/saloon/raging-gun-battle/game';
import { shippedRules } from '../../../../../src-core/games/saloon/raging-gun-battle/rules';
import { deciderOf } from '../../../../../src-core/games/saloon/raging-gun-battle/state';
import { computerPlay } from '../computer-play';
import { ABILITY, attack, END, GO_ON, play, scene, table } from './scene';

const names = Object.keys(shippedRules().cards).sort();

function expectSound({ players, piles }) {
  const cards = [
    ...piles.draw,
    ...piles.discard,
    ...players.flatMap(({ hand, gun }) => (gun ? [...hand, gun] : hand)),
  ];
  expect(cards.sort().join()).toBe(names.join());
  const isInBounds = ({ hitPoints, ammo, abilities }) =>
    ammo >= 0 && hitPoints >= 0 && hitPoints <= (abilities.includes('tough') ? 12 : 10);
  expect(players.every(isInBounds)).toBe(true);
}

describe('the computer', () => {
  it('fires at the weakest, and reloads an empty gun first', () => {
    expect(game.computerCommand(table({ computer: true }, {}, { hitPoints: 2 }))).toEqual(attack('free', 2));
    expect(game.computerCommand(table({ computer: true, ammo: 0, hand: ['Reload'] }))).toMatchObject({
      card: 'Reload',
    });
  });

  it('dodges when it can, and waits for a person', () => {
    const fight = scene({}, { computer: true, hand: ['Duck'] });
    expect(game.computerCommand(fight.state)).toBeNull();
    expect(game.computerCommand(fight.run(attack()).until('negate').state)).toMatchObject({ card: 'Duck' });
  });

  it('steers clear of a hand of Negate cards only with Tactics', () => {
    const target = (abilities) =>
      game.computerCommand(
        table({ computer: true, abilities }, { hand: ['Duck', 'Decoy'] }, { hand: ['Uzi', 'Limp'] }),
      ).target;
    expect([target([]), target(['tactics'])]).toEqual([1, 2]);
  });

  it('plays the same when all that it cannot see is dealt afresh', () => {
    for (const state of computerPlay(game, 'blind', 4)) {
      const seat = deciderOf(state);
      const unseen = (at) => at !== seat && !state.players[seat].abilities.includes('tactics');
      const chance = freshChance('another');
      const draw = shuffled(chance, [
        ...state.piles.draw,
        ...state.players.flatMap(({ hand }, at) => (unseen(at) ? hand : [])),
      ]);
      const players = state.players.map((player, at) =>
        unseen(at) ? { ...player, hand: draw.splice(0, player.hand.length) } : player,
      );
      expect(game.computerCommand({ ...state, chance, players, piles: { ...state.piles, draw } })).toEqual(
        game.computerCommand(state),
      );
    }
  });

  it.each([2, 3, 4, 5, 6])('plays %i seats to a winner, with every card and count in order', (players) => {
    for (const seed of ['a', 'b']) {
      const states = [...computerPlay(game, seed, players)];
      states.forEach(expectSound);
      expect(game.stateSchema.parse(JSON.parse(JSON.stringify(states.at(-1))))).toEqual(states.at(-1));
      expect(states.at(-1).players.filter(({ hitPoints }) => hitPoints > 0)).toHaveLength(1);
    }
  });
});

it('survives any commands: refusals change nothing, undo restores, and no held card is named', () => {
  const moves = fc.array(fc.tuple(fc.nat(11), fc.nat(20), fc.nat(4)), { minLength: 120, maxLength: 120 });
  fc.assert(
    fc.property(fc.nat(), moves, (seed, picks) => {
      let timeline = beginTimeline(game.computerGame(String(seed), 3));
      for (const [kind, index, target] of picks) {
        const { state } = timeline;
        const { hand } = state.players[deciderOf(state)];
        const card = play(hand[index % hand.length] ?? 'Duck', target);
        const wild = [GO_ON, ABILITY, END, attack('free', target), attack('gun', target), card, card, card];
        const before = JSON.stringify({ ...state, rules: null });
        const result = step(game, state, wild[kind] ?? game.computerCommand(state) ?? END);
        expect(JSON.stringify({ ...state, rules: null })).toBe(before);
        if (result.outcome !== 'done') continue;
        timeline = advance(timeline, result.state, result.entry);
        expectSound(result.state);
        expect(JSON.stringify({ ...undo(timeline).state, rules: null })).toBe(before);
        const log = result.entry.events.map(({ text }) => text).join(' ');
        expect(
          result.state.players.flatMap((player) => player.hand).filter((name) => log.includes(name)),
        ).toEqual([]);
        expect(names.filter((name) => result.entry.label.includes(name))).toEqual([]);
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});
