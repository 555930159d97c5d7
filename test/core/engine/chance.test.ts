import { expect, it } from 'vitest';
import { freshChance, rollFaces, shuffled } from '../../../src-core/engine/chance';
import { drawRefilling } from '../../../src-core/engine/piles';

it('gives one run of dice for one seed, and another for another', () => {
  const roll = (seed) => rollFaces(freshChance(seed), 20, 12);
  expect(roll('a')).toEqual(roll('a'));
  expect(roll('a')).not.toEqual(roll('aa'));
});

it('shuffles three cards into each of their six orders about equally often', () => {
  const chance = freshChance('fair');
  const orders = Array.from({ length: 6000 }, () => shuffled(chance, ['a', 'b', 'c']).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    // Four standard deviations are 115.
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(115);
  }
});

it('refills an empty pile from its discards', () => {
  const piles = { draw: [], discard: ['a', 'b'] };
  const drawn = drawRefilling(freshChance('seed'), piles);
  expect([drawn, ...piles.draw].sort()).toEqual(['a', 'b']);
  expect(piles.discard).toEqual([]);
});
