import { describe, expect, it } from 'vitest';
import { shippedRules } from '../../../../../src-core/games/saloon/raging-gun-battle/rules';
import { attack, END, GO_ON, play, scene } from './scene';

const deck = Object.values(shippedRules().cards);
const ofType = (wanted) => deck.filter(({ type }) => type === wanted).map(({ name }) => name);

it('has 90 cards, in the published numbers', () => {
  expect(deck).toHaveLength(90);
  expect([...'NDABXGC'].map((type) => ofType(type).length)).toEqual([15, 9, 12, 7, 19, 18, 10]);
});

it.each(ofType('N'))('%s negates an attack, which still spends its ammo', (card) => {
  const game = scene({}, { hand: [card] })
    .run(attack())
    .until('negate')
    .run(play(card));
  expect([game.stage, game.ann.ammo, game.bo.hitPoints, game.bo.hand]).toEqual(['act', 5, 10, []]);
  expect(() => game.run(attack())).toThrow('not left');
});

it.each(ofType('A'))('%s hits on a 3', (card) => {
  expect(
    scene({ hand: [card] })
      .run(attack())
      .run(play(card))
      .needs(),
  ).toBe(3);
});

it.each(ofType('X'))('%s gives another attack, which hits on a 5', (card) => {
  const game = scene({ hand: [card] })
    .run(attack())
    .until('act', 1)
    .run(play(card));
  expect([game.needs(), game.ann.ammo, game.ann.hand]).toEqual([5, 4, []]);
});

it.each(['Grazed', 'Just a Scratch', 'Flak Jacket', 'Flesh Wound'])('%s turns 3 damage into 2', (card) => {
  expect(
    scene({}, { hand: [card] })
      .run(attack())
      .until('soften', 4, 6)
      .run(play(card)).bo.hitPoints,
  ).toBe(8);
});

it.each(['Dum Dum Shells', 'Armor Piercing Bullets', 'Head Shot', 'Bloodbath', 'Limp'])(
  '%s turns 3 damage into 4',
  (card) => {
    expect(
      scene({ hand: [card] })
        .run(attack())
        .until('worsen', 4, 6)
        .run(play(card))
        .until('act').bo.hitPoints,
    ).toBe(6);
  },
);

it.each(ofType('B').filter((name) => name !== 'Out of Ammo'))('%s adds a D6 of ammo', (card) => {
  expect(scene({ hand: [card] }).run(play(card), 5).ann.ammo).toBe(11);
});

it.each([
  [6, 4, 2],
  [2, 5, 0],
])('Out of Ammo takes an opponent’s %i rounds, on a %i, to %i', (ammo, face, left) => {
  const game = scene({ hand: ['Out of Ammo'] }, { ammo });
  expect(() => game.run(play('Out of Ammo', 0), face)).toThrow('Choose an opponent');
  expect(game.run(play('Out of Ammo'), face).bo.ammo).toBe(left);
});

it.each(['Gunplay', 'Firefight', 'Showdown'])('%s draws two cards', (card) => {
  const game = scene({ hand: [card] }).run(play(card));
  expect([game.ann.hand.length, game.state.piles.discard]).toEqual([2, [card]]);
});

it.each(['Standoff', 'Face-to-Face Staredown', 'Taunt'])('%s has an opponent choose two discards', (card) => {
  const game = scene({ hand: [card] }, { hand: ['Duck', 'Limp', 'Uzi'] }).run(play(card));
  for (const cards of [['Duck'], ['Duck', 'Duck'], ['Duck', 'Hide']]) {
    expect(() => game.run({ type: 'discard', cards })).toThrow('Choose 2 cards');
  }
  game.run({ type: 'discard', cards: ['Limp', 'Uzi'] });
  expect([game.bo.hand, game.stage, game.state.turn.seat]).toEqual([['Duck'], 'act', 0]);
});

it('makes a short hand discard what it has', () => {
  expect(scene({ hand: ['Taunt'] }, { hand: ['Duck'] }).run(play('Taunt')).state.stage.count).toBe(1);
  expect(scene({ hand: ['Taunt'] }).run(play('Taunt')).stage).toBe('act');
});

it.each(['Play Dead', 'Hide', 'Innocent Bystanders', 'Hostage'])(
  '%s stops attacks on one player for one turn',
  (card) => {
    const game = scene({ hand: ['Pot Shot'] }, { hand: [card] }, {})
      .run(play('Pot Shot'))
      .run(play(card));
    expect([game.ann.ammo, game.ann.hand]).toEqual([6, ['Pot Shot']]);
    expect(() => game.run(attack())).toThrow('Bo cannot be attacked');
    game.run(attack('free', 2)).until('act', 1).run(END).run(END);
    expect(game.run(attack()).needs()).toBe(4);
  },
);

describe('guns', () => {
  const GUNS = [
    ...['Saturday Night Special', 'Glock', '22 Beretta', '357 Snub-nosed Revolver', 'Browning 9mm'].map(
      (name) => [name, 4, 1, false],
    ),
    ...['Sawed-off Shotgun', 'Hand Cannon', 'Smith & Wesson', '45 Automatic', '44 Magnum'].map((name) => [
      name,
      4,
      2,
      false,
    ]),
    ...[
      'Uzi',
      'M61 Skorpion',
      'Assault Rifle',
      'Machine Pistol',
      'MAC 10',
      'Ingram M-11',
      'Heckler & Koch G3',
    ].map((name) => [name, 4, 1, true]),
    ['Sniper Rifle', 3, 1, false],
  ];

  it.each(GUNS)('%s hits on %i for at least %i; extra attack: %s', (gun, needs, damage, hasExtra) => {
    const game = scene({ gun }).run(attack());
    expect(game.needs()).toBe(needs);
    expect(game.run(GO_ON, 6, 1).bo.hitPoints).toBe(10 - damage);
    if (hasExtra) expect(game.run(attack('gun')).needs()).toBe(5);
    else expect(() => game.run(attack('gun'))).toThrow('not left');
  });

  it('replaces the old gun, loaded with 6', () => {
    const game = scene({ hand: ['Uzi'], ammo: 9 }).run(play('Uzi'));
    expect([game.ann.gun, game.ann.ammo, game.state.piles.discard]).toEqual(['Uzi', 6, ['Glock']]);
  });

  it('gives one extra attack a turn, even after a change of gun', () => {
    const game = scene({ gun: 'Uzi', hand: ['MAC 10'] })
      .run(attack('gun'))
      .until('act', 1)
      .run(play('MAC 10'));
    expect(() => game.run(attack('gun'))).toThrow('not left');
  });
});

it('stacks Advantage and Damage cards, and stops damage at 0', () => {
  const game = scene(
    { hand: ['Ambush', 'Surprise', 'Limp'] },
    { hand: ['Grazed', 'Flak Jacket', 'Flesh Wound'] },
  );
  expect(game.run(attack()).until('aim').run(play('Ambush')).run(play('Surprise')).needs()).toBe(2);
  game.run(GO_ON, 2, 1).run(play('Limp')).run(GO_ON).run(play('Grazed')).run(play('Flak Jacket'));
  expect([game.stage, game.bo.hitPoints, game.bo.hand]).toEqual(['act', 10, ['Flesh Wound']]);
});

it('refuses a card at the wrong moment, or from another hand', () => {
  const game = scene({ hand: ['Duck', 'Ambush'] }, { hand: ['Uzi', 'Decoy'] });
  expect(() => game.run(play('Duck'))).toThrow('when you are fired at');
  expect(() => game.run(play('Ambush'))).toThrow('just before the roll');
  expect(() => game.run(play('Uzi'))).toThrow('not in the hand');
  expect(() => game.run(attack()).run(play('Uzi'))).toThrow('in your own turn');
});
