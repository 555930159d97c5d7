import { expect, test } from 'vitest';
import { looseHorses } from '../../../../../src-core/games/skedaddle/state/pieces';
import { scene } from '../scene';

const corral = (x = 12.5) =>
  scene({ Deputy: [10, 10] }, { Bandit: [20, 10], Thug: [30, 30] }, { horses: [[x, 10]] });
const mount = (game) => ({ type: 'mount', horseId: game.battle.horses[0].id }) as const;

test('a loose horse is mounted from 1.0″ and not from 1.1″', () => {
  const [near, far] = [corral().draw('Deputy'), corral(12.6).draw('Deputy')];
  expect(near.act('Deputy', mount(near)).figure('Deputy').position).toEqual({ x: 12.5, y: 10 });
  expect(near.draw('Bandit').whyNot('Bandit', mount(near))).toBe('That horse is not loose.');
  expect(far.whyNot('Deputy', mount(far))).toMatch(/1.1″ away/);
});

test('a Move on horseback is 12″, and the horse comes along', () => {
  const game = corral().draw('Deputy');
  game.act('Deputy', mount(game));
  expect(game.whyNot('Deputy', { type: 'move', waypoints: [{ x: 12.5, y: 22.1 }] })).toMatch(/can move 12″/);
  game.act('Deputy', { type: 'move', waypoints: [{ x: 12.5, y: 22 }] });
  expect(game.battle.horses[0].position).toEqual({ x: 12.5, y: 22 });
});

test('dismounting, or the rider’s death, leaves the horse loose', () => {
  const walked = corral().seat('Deputy').draw('Deputy').act('Deputy', { type: 'dismount' });
  expect(walked.figure('Deputy').position).toEqual({ x: 12.5, y: 9 });
  const shot = corral()
    .seat('Deputy')
    .draw('Bandit')
    .act('Bandit', { type: 'shoot', slot: 0, target: 'Deputy' }, [5, 5, 1, 1]);
  for (const game of [walked, shot]) expect(looseHorses(game.battle)).toHaveLength(1);
});

test('one wound fells a horse, and its rider is dismounted and shocked', () => {
  const game = corral().seat('Deputy').draw('Bandit');
  game.act('Bandit', { type: 'shoot', slot: 0, target: game.battle.horses[0].id }, [5, 1, 4]);
  expect(game.battle.horses[0].alive).toBe(false);
  expect(game.figure('Deputy')).toMatchObject({ horseId: null, shocked: true, wounds: 0 });
});
