import { expect, it } from 'vitest';
import { seatView } from '../../../../../src-core/games/saloon/raging-gun-battle/view';
import { ABILITY, attack, END, GO_ON, play, Scene, scene, table, unrolled } from './scene';

const rolled = (...faces) => new Scene(unrolled()).run(GO_ON, ...faces);

it('reads the D10 table, and rolls a repeat again', () => {
  expect([1, 3, 5, 7, 9].flatMap((face) => rolled(face, face, face + 1).ann.abilities)).toEqual([
    'tough',
    'danger-sense',
    'armed-to-the-teeth',
    'smart',
    'fast',
    'stealth',
    'resourceful',
    'lucky',
    'tactics',
    'sharpshooter',
  ]);
});

it('deals a loaded gun, and gives the first turn to the chosen seat', () => {
  const { ann, bo, state } = new Scene(unrolled(2, 1)).until('act', 5, 6);
  expect([ann.hitPoints, ann.ammo, state.rules.cards[ann.gun].type, ann.hand]).toEqual([10, 6, 'G', []]);
  expect([state.turn.seat, bo.hand.length]).toEqual([1, 4]);
});

it('Tough starts with 12 hit points', () => {
  expect(rolled(1, 2).ann.hitPoints).toBe(12);
});

it('Danger Sense is hit on a 5', () => {
  expect(
    scene({}, { abilities: ['danger-sense'] })
      .run(attack())
      .needs(),
  ).toBe(5);
});

it('Armed to the Teeth has a second gun in the hand, which the log does not name', () => {
  const { ann, state, entries } = rolled(3, 2);
  expect(ann.hand.map((name) => state.rules.cards[name].type)).toEqual(['G']);
  expect(JSON.stringify(entries[0].events)).not.toContain(ann.hand[0]);
});

it('Smart draws 5', () => {
  expect(scene({}, { abilities: ['smart'] }).run(END).bo.hand).toHaveLength(5);
});

it('Fast has one more attack a turn, which hits on a 5', () => {
  const game = scene({ abilities: ['fast'] })
    .run(attack())
    .until('act', 1)
    .run(attack('fast'));
  expect(game.needs()).toBe(5);
  expect(() => game.until('act', 1).run(attack('fast'))).toThrow('not left');
  expect(() => scene().run(attack('fast'))).toThrow('not left');
});

it('Stealth adds 1 to one attack each turn', () => {
  const game = scene({ abilities: ['stealth', 'fast'] })
    .run(attack())
    .run(ABILITY);
  expect(game.needs()).toBe(3);
  expect(() => game.until('act', 1).run(attack('fast')).run(ABILITY)).toThrow('No ability');
  expect(game.until('act', 1).run(END).run(END).run(attack()).until('aim').run(ABILITY).needs()).toBe(3);
});

it('Resourceful keeps 8 cards, where others keep 7', () => {
  const hand = ['Duck', 'Decoy', 'Limp', 'Hide', 'Taunt', 'Uzi', 'Reload', 'Ambush'];
  expect(scene({ hand, abilities: ['resourceful'] }).run(END).state.turn.seat).toBe(1);
  const game = scene({ hand })
    .run(END)
    .run({ type: 'discard', cards: ['Uzi'] });
  expect([game.ann.hand.length, game.state.turn.seat]).toEqual([7, 1]);
});

it('Lucky rerolls one die a turn: to hit, for damage or for ammo', () => {
  const lucky = (hand = []) => scene({ abilities: ['lucky'], hand });
  const missed = lucky().run(attack()).run(GO_ON, 3).run(ABILITY, 4, 1);
  expect([missed.stage, missed.bo.hitPoints]).toEqual(['act', 9]);
  expect(lucky().run(attack()).run(GO_ON, 4, 1).run(ABILITY, 6).bo.hitPoints).toBe(7);
  expect(lucky(['Reload']).run(play('Reload'), 3).run(ABILITY, 1).ann.ammo).toBe(7);
  expect(lucky(['Reload']).run(play('Reload'), 3).run(GO_ON).ann.ammo).toBe(9);
});

it('Tactics sees the other hands, and nobody else does', () => {
  const state = table({ abilities: ['tactics'], hand: ['Limp'] }, { hand: ['Duck'] });
  expect(seatView(state, 0).players.map(({ hand }) => hand)).toEqual([['Limp'], ['Duck']]);
  expect(seatView(state, 1).players.map(({ hand }) => hand)).toEqual([[], ['Duck']]);
});

it('Sharpshooter adds 1 damage to one attack each turn', () => {
  const game = scene({ abilities: ['sharpshooter', 'fast'] })
    .run(attack())
    .run(GO_ON, 4, 1)
    .run(ABILITY)
    .run(GO_ON);
  expect(game.bo.hitPoints).toBe(8);
  game.run(attack('fast')).run(GO_ON, 5, 1);
  expect([game.stage, game.bo.hitPoints]).toEqual(['act', 7]);
});
