import { expect, test } from 'vitest';
import { scene } from '../scene';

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
