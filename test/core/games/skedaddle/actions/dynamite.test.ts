import { expect, test } from 'vitest';
import { scene } from '../scene';

const camp = (options = {}) =>
  scene({ Prospector: [10, 10] }, { Thug: [22, 10], Bandit: [18.5, 13.6] }, options).draw('Prospector');
const lob = (x?: number) =>
  ({ type: 'throw', slot: 1, at: x === undefined ? undefined : { x, y: 10 } }) as const;

test('it is thrown 8.0″ and not 8.1″, and only once', () => {
  expect(camp().whyNot('Prospector', lob(18.6))).toMatch(/8.1″ away/);
  const game = camp().act('Prospector', lob(18.5), [5, 5]).draw('Prospector');
  expect(game.whyNot('Prospector', lob(18.5))).toBe('Prospector has no Dynamite left.');
});

test('everyone within 3.0″ takes one hit, and survivors are shocked, hurt or not', () => {
  const game = camp().act('Prospector', lob(18.5), [5, 4]);
  expect(game.figure('Thug')).toMatchObject({ wounds: 1, shocked: true });
  expect(game.figure('Bandit')).toMatchObject({ wounds: 0, shocked: false });
  expect(camp().act('Prospector', lob(18.5), [5, 5]).figure('Thug')).toMatchObject({
    wounds: 0,
    shocked: true,
  });
});

test.each([
  [12, { x: 18, y: 4 }, []],
  [9, { x: 12, y: 10 }, [5]],
])('a failed Agility test scatters it D6″, here toward %i o’clock', (hour, centre, dodges) => {
  const game = camp().act('Prospector', lob(18), [4, 6, hour, ...dodges]);
  expect(game.rolls.slice(0, 3)).toEqual(['1D6 5+', '1D6', '1D12']);
  expect(game.battle.lastBlast).toEqual({ centre, radiusInches: 3 });
});

test('with no map, the players say who is caught', () => {
  const game = camp({ mapped: false }).act('Prospector', lob(), [5]);
  expect(game.whyNot('Prospector', lob())).toMatch(/Say who is caught/);
  game.play({ type: 'resolve-blast', caughtIds: [game.id('Bandit')] }, [1]);
  expect(game.figure('Bandit')).toMatchObject({ wounds: 1, shocked: true });
  expect(game.battle.pendingBlast).toBeNull();
});
