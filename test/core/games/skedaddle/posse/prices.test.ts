import { expect, test } from 'vitest';
import { priceCents } from '../../../../../src-core/games/skedaddle/posse/prices';
import { formatCents } from '../../../../../src-core/reading/money';
import { houseRules, sheetOf } from '../scene';

const price = (type: string, changes = {}) =>
  formatCents(priceCents(houseRules, { ...sheetOf(type), ...changes }));

test('a Shootist costs the published $45.00, plus any gear added', () => {
  expect(price('Shootist')).toBe('$45.00');
  expect(price('Shootist', { weapons: ['Sixgun', 'Knife'] })).toBe('$46.00');
});

test('the formula prices stats, Move, traits and gear', () => {
  // 6 + 8 die steps × 2.50 + 2 levels × 4 + sixgun 6 + 2 derringers × 2.50
  expect(price('Bad Man')).toBe('$45.00');
  // 6 + 2 die steps × 2.50 + 2″ × 1.25 + Nimble 2.50 + derringer 2.50 + knife 1
  expect(price('Thief')).toBe('$19.50');
});
