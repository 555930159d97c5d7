import { expect, test } from 'vitest';
import { inUnits, toInches, toUnits } from '../../../src-core/geometry/units';

test('every distance in a sentence is converted, and no other number', () => {
  const sentence = 'That is 12.1″ for 2 actions; Deputy can move 12″.';
  expect(inUnits(sentence, 'inches')).toBe(sentence);
  expect(inUnits(sentence, 'centimetres')).toBe(
    'That is 30.7\u00a0cm for 2 actions; Deputy can move 30.5\u00a0cm.',
  );
});

test('a distance at its limit reads as its limit, and a tenth beyond does not', () => {
  expect(inUnits('6.0″ 6″ 6.1″', 'centimetres').split(' ')).toEqual([
    '15.2\u00a0cm',
    '15.2\u00a0cm',
    '15.5\u00a0cm',
  ]);
});

test('typed centimetres come back as typed', () => {
  expect(toInches(127, 'centimetres')).toBe(50);
  expect(toUnits(toInches(120, 'centimetres'), 'centimetres')).toBe(120);
});
