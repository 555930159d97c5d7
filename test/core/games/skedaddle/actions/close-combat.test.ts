import { describe, expect, test } from 'vitest';
import { waysToFight } from '../../../../../src-core/games/skedaddle/actions/close-combat';
import { houseRules, scene } from '../scene';

const facing = (inches = 3, options = {}) =>
  scene({ Deputy: [10, 10] }, { 'Bad Man': [11 + inches, 10] }, options);
const charge = { type: 'charge', target: 'Bad Man' } as const;
const scrap = { type: 'scrap', target: 'Deputy' } as const;
const locked = (options = {}) =>
  facing(3, options).draw('Deputy').act('Deputy', charge, [1, 1]).draw('Bad Man');
const wounds = (game) => game.battle.figures.map((figure) => figure.wounds);

test('a Charge reaches 6.0″ and not 6.1″, and ends in base contact', () => {
  expect(facing(6.1).draw('Deputy').whyNot('Deputy', charge)).toMatch(/6.1″ away/);
  const game = facing(6).draw('Deputy').act('Deputy', charge, [1, 1]);
  expect(game.figure('Deputy').position).toEqual({ x: 16, y: 10 });
  expect(game.battle.melees).toHaveLength(1);
  expect(game.rolls).toEqual(['1D8 5+', '1D10 5+']);
});

test.each([
  ['the higher pass lands a hit', [6, 5, 1, 5], [0, 1]],
  ['the defender can win', [4, 5, 1, 5], [1, 0]],
  ['a tie does nothing', [6, 6], [0, 0]],
  ['a higher failure does nothing', [4, 1], [0, 0]],
])('%s', (_, faces, expected) => {
  expect(wounds(facing().draw('Deputy').act('Deputy', charge, faces))).toEqual(expected);
});

test('two derringers fire in two activations; the third is fists, with no reload', () => {
  const game = locked().edit('Bad Man', { stats: { marksmanship: 10, scrap: 6, agility: 8, guts: 12 } });
  expect(game.act('Bad Man', { ...scrap, attackerSlot: 1 }, [1, 1]).rolls).toEqual(['1D12 5+', '1D8 5+']);
  expect(game.whyNot('Bad Man', { ...scrap, attackerSlot: 2 })).toMatch(/allows 1 attack/);
  game.draw('Bad Man').act('Bad Man', { ...scrap, attackerSlot: 2 }, [1, 1]);
  game.play({ type: 'end-turn' }).draw('Bad Man');
  for (const slot of [1, 2]) {
    expect(game.whyNot('Bad Man', { ...scrap, attackerSlot: slot })).toMatch(/is empty/);
    expect(game.whyNot('Bad Man', { type: 'reload', slot })).toBe('Nobody reloads in close combat.');
  }
  expect(game.act('Bad Man', scrap, [1, 1]).rolls).toEqual(['1D6 5+', '1D8 5+']);
});

test('a defender may fire a derringer, and it is spent even in defeat', () => {
  const game = facing()
    .draw('Deputy')
    .act('Deputy', { ...charge, defenderSlot: 1 }, [8, 7, 5]);
  expect(game.rolls).toEqual(['1D8 5+', '1D12 5+', '1D8 5+']);
  expect(game.figure('Bad Man').weapons.map(({ shotsLeft }) => shotsLeft)).toEqual([6, 0, 1]);
});

test('a sixgun is no derringer', () => {
  expect(locked().whyNot('Bad Man', { ...scrap, attackerSlot: 0 })).toMatch(
    /cannot be fired in close combat/,
  );
});

test('a knife is +1 unless it is jammed', () => {
  const die = (jammed) =>
    locked()
      .edit('Bad Man', { weapons: [{ name: 'Knife', shotsLeft: 0, jammed }] })
      .act('Bad Man', scrap, [1, 1]).rolls[0];
  expect([die(false), die(true)]).toEqual(['1D12 5+', '1D10 5+']);
});

test.each([true, false])('only an Agility test breaks away (mapped: %s)', (mapped) => {
  const game = locked({ mapped });
  expect(game.whyNot('Bad Man', { type: 'move', waypoints: [] })).toMatch(/must Scrap or Break away/);
  expect(game.act('Bad Man', { type: 'break-away' }, [4]).battle.melees).toHaveLength(1);
  expect(game.act('Bad Man', { type: 'break-away' }, [5]).battle.melees).toEqual([]);
  expect(game.rolls).toEqual(['1D8 5+']);
});

test('a death ends the close combat', () => {
  expect(locked().edit('Deputy', { wounds: 1 }).act('Bad Man', scrap, [5, 1, 1]).battle.melees).toEqual([]);
});

describe('with a Knife and a two-dice Sabre', () => {
  const knife = houseRules.weapons.find(({ id }) => id === 'knife');
  const sabre = { ...knife, id: 'sabre', name: 'Sabre', dice: 2, scrapModifier: 0 };
  const rules = { ...houseRules, weapons: [...houseRules.weapons, sabre] };
  const weapons = ['Knife', 'Sabre', 'Knife', 'Sixgun', 'Derringer'];
  const armed = () =>
    scene({ Deputy: { at: [10, 10], weapons } }, { 'Bad Man': { at: [14, 10], weapons } }, { rules }).draw(
      'Deputy',
    );

  test('each fighter uses the one that is chosen', () => {
    const rolls = (attackerSlot, defenderSlot) =>
      armed().act('Deputy', { ...charge, attackerSlot, defenderSlot }, [1, 1, 1]).rolls;
    expect(rolls(0, 1)).toEqual(['1D10 5+', '2D10 5+']);
    expect(rolls(1, 0)).toEqual(['2D8 5+', '1D12 5+']);
  });

  test('each is offered once, the better first', () => {
    // The best pass of 2 × D8 averages (5×9 + 6×11 + 7×13 + 8×15) / 64 = 5.0. One D10 averages 4.5.
    const game = armed();
    const ways = waysToFight(game.battle, game.figure('Deputy'));
    expect(ways.map(({ arm }) => arm.weapon.name)).toEqual(['Sabre', 'Knife', 'Derringer']);
  });

  test('a jammed one is refused', () => {
    const game = armed().edit('Deputy', { weapons: [{ name: 'Sabre', shotsLeft: 0, jammed: true }] });
    expect(game.whyNot('Deputy', { ...charge, attackerSlot: 0 })).toBe('Deputy’s Sabre is jammed.');
  });
});
