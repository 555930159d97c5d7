import { describe, expect, test } from 'vitest';
import { attacksAgainst } from '../../../../../src-core/games/saloon/western-in-my-pocket/attack';
import { foes, play, pocket, refusal, standingOn } from './table';

function attack(options, encounter, weapons = options.gear ? [0] : [], bothBarrels = false) {
  return attacksAgainst(pocket(options), encounter).find(
    (way) => way.weapons.join() === weapons.join() && way.bothBarrels === bothBarrels,
  );
}

const RIFLEMAN = foes('rifleman');

describe('attack', () => {
  test.each([
    ['the derringer', {}, 1],
    ['the Colt', { gear: ['colt'] }, 3],
    ['the Smith & Wesson', { gear: ['smith-and-wesson'] }, 3],
    ['the Winchester', { gear: ['winchester'] }, 4],
    ['one barrel', { gear: ['coach-gun'] }, 4],
    ['the whip', { gear: ['whip'] }, 2],
    ['the sword', { gear: ['sword'] }, 2],
    ['the pick with something else', { gear: ['pick', 'beans'] }, 2],
    ['the pick alone', { gear: ['pick'] }, 3],
    ['the pick with Melee', { gear: ['pick', 'beans'], skills: ['melee'] }, 4],
    ['the bayonet', { gear: ['bayonet'] }, 2],
    ['the bayonet on an empty rifle', { gear: ['bayonet', { id: 'winchester', shots: 0 }] }, 3],
    ['the knuckles', { gear: ['knuckles'] }, 2],
    ['a Bulldozer’s knuckles', { gear: ['knuckles'], trait: 'bulldozer' }, 3],
    ['Pistol', { gear: ['colt'], skills: ['pistol'] }, 4],
    ['Pistol with the derringer', { skills: ['pistol'] }, 2],
    ['Rifle', { gear: ['winchester'], skills: ['rifle'] }, 5],
    ['Shotgun', { gear: ['coach-gun'], skills: ['shotgun'] }, 5],
    ['Melee', { gear: ['whip'], skills: ['melee'] }, 3],
    [
      'skills for other things',
      { gear: ['colt'], skills: ['rifle', 'melee', 'quick-draw'], trait: 'hunter' },
      3,
    ],
    ['a shot from the saddle', { gear: ['colt'], horse: true }, 2],
    ['a Horseman’s shot', { gear: ['colt'], horse: true, skills: ['horseman'] }, 2],
    ['a mounted Sharpshooter', { gear: ['colt'], horse: true, trait: 'sharpshooter' }, 2],
    ['both at once', { gear: ['colt'], horse: true, trait: 'sharpshooter', skills: ['horseman'] }, 3],
    ['a sword from the saddle', { gear: ['sword'], horse: true }, 2],
    ['penalties, never below 1', { horse: true }, 1],
  ])('of %s', (_, options, expected) => expect(attack(options, RIFLEMAN).attack).toBe(expected));

  test('both barrels give +5 and empty the gun', () => {
    expect(attack({ gear: ['coach-gun'] }, RIFLEMAN, [0], true)).toMatchObject({ attack: 6, shotsLeft: [0] });
  });

  test('two pistols go together, and nothing else does', () => {
    expect(attack({ gear: ['colt', 'smith-and-wesson'] }, foes('hired-gun', 2), [0, 1])).toMatchObject({
      attack: 5,
      shotsLeft: [4, 3],
    });
    const mixed = pocket({ gear: ['colt', 'winchester'], phase: RIFLEMAN });
    expect(refusal(mixed, { type: 'fight', weapons: [0, 1] })).toBe('You cannot fight with that.');
  });

  test('a Hunter adds 2 against coyotes, and Quick Draw 1 against a Gunslinger', () => {
    expect(attack({ trait: 'hunter' }, foes('coyote', 4)).attack).toBe(3);
    expect(attack({ skills: ['quick-draw'] }, foes('gunslinger')).attack).toBe(2);
  });

  test('more than two people cost 1, except to a Sharpshooter, who also halves the shots', () => {
    const gear = ['winchester'];
    expect(attack({ gear }, foes('hired-gun', 2)).attack).toBe(4);
    expect(attack({ gear }, foes('coyote', 3)).attack).toBe(4);
    expect(attack({ gear }, foes('hired-gun', 3))).toMatchObject({ attack: 3, shotsLeft: [9] });
    expect(attack({ gear, trait: 'sharpshooter' }, foes('hired-gun', 3))).toMatchObject({
      attack: 4,
      shotsLeft: [10],
    });
  });
});

describe('ammunition', () => {
  const PACK = foes('coyote', 3);
  const gear = [{ id: 'colt', shots: 1 }];

  test('running dry costs 1', () => {
    expect(attack({ gear, ammunition: 1 }, PACK)).toMatchObject({ attack: 2, shotsLeft: [0], reloads: 0 });
    expect(attack({ gear, trait: 'quickloader' }, PACK).attack).toBe(2);
  });

  test('a Quickloader with ammunition reloads instead', () => {
    const state = pocket({ gear, ammunition: 1, trait: 'quickloader', phase: PACK });
    expect(play(state, { type: 'fight', weapons: [0] })).toMatchObject({
      health: 6,
      ammunition: 0,
      gear: [{ shots: 4 }],
    });
  });

  test('an empty gun is useless without ammunition', () => {
    expect(attack({ gear: [{ id: 'colt', shots: 0 }] }, PACK)).toBeUndefined();
  });

  test('the coach gun reloads mid-fight only with Shotgun or Quickloader', () => {
    const empty = { gear: [{ id: 'coach-gun', shots: 0 }], ammunition: 1 };
    expect(attack(empty, PACK)).toBeUndefined();
    expect(attack({ ...empty, skills: ['shotgun'] }, PACK)).toMatchObject({ attack: 4, shotsLeft: [1] });
    expect(attack({ ...empty, trait: 'quickloader' }, PACK).attack).toBe(4);
  });

  test('between fights, spare ammunition fills a gun', () => {
    const reload = { type: 'reload', index: 0 };
    expect(play(pocket({ gear, ammunition: 1 }), reload)).toMatchObject({
      ammunition: 0,
      gear: [{ shots: 6 }],
    });
    expect(refusal(pocket({ gear }), reload)).toBe('You have no spare ammunition.');
  });
});

test.each([
  ['coyote', 1, 6],
  ['hired-gun', 2, 5],
  ['rifleman', 1, 4],
  ['gunslinger', 1, 2],
  ['rifleman', 3, 2],
])('a derringer against %s × %i leaves %i health', (enemy, count, health) => {
  expect(play(pocket({ phase: foes(enemy, count) }), { type: 'fight', weapons: [] }).health).toBe(health);
});

test('a fight can kill', () => {
  const state = play(pocket({ health: 3, phase: foes('gunslinger') }), { type: 'fight', weapons: [] });
  expect(state).toMatchObject({ health: 0, phase: { kind: 'lost', cause: 'wounds' } });
});

describe('skedaddling', () => {
  test.each([
    ['water-tower', 'hunter', 'coyote', 6],
    ['water-tower', 'hunter', 'hired-gun', 5],
    ['water-tower', 'hunter', 'rifleman', 5],
    ['water-tower', 'hunter', 'gunslinger', 4],
    ['water-tower', 'hot-foot', 'rifleman', 6],
    ['water-tower', 'hot-foot', 'gunslinger', 5],
    ['church', 'hunter', 'gunslinger', 6],
  ])('from %s as a %s, away from a %s, leaves %i health and draws no card', (tile, trait, enemy, health) => {
    const state = play(standingOn(tile, { trait, phase: foes(enemy) }), { type: 'skedaddle', side: 'south' });
    expect(state).toMatchObject({ health, at: 'main-street', phase: { kind: 'free' } });
    expect(state.deck.draw).toHaveLength(10);
  });

  test('never leads onto new ground', () => {
    expect(refusal(standingOn('church', { phase: RIFLEMAN }), { type: 'skedaddle', side: 'north' })).toMatch(
      /tile on the map/,
    );
  });
});
