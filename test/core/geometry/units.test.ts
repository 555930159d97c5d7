import { expect, test } from 'vitest';
import { toInches, toUnits } from '../../../src-core/geometry/units';
import { asDistance, asLimit, phrase, phraseText } from '../../../src-core/geometry/phrase';

test('every distance in a sentence is converted, and no other number', () => {
  const sentence = phrase`That is ${asDistance(12.1)} for 2 actions; Deputy can move ${asLimit(12)}.`;
  expect(phraseText(sentence, 'inches')).toBe('That is 12.1″ for 2 actions; Deputy can move 12″.');
  expect(phraseText(sentence, 'centimetres')).toBe(
    'That is 30.7\u00a0cm for 2 actions; Deputy can move 30.5\u00a0cm.',
  );
});

test('a distance at its limit reads as its limit, and a tenth beyond does not', () => {
  expect(
    [asDistance(6), asLimit(6), asDistance(6.1)].map((length) => phraseText(length, 'centimetres')),
  ).toEqual(['15.2\u00a0cm', '15.2\u00a0cm', '15.5\u00a0cm']);
});

test('typed centimetres come back as typed', () => {
  expect(toInches(127, 'centimetres')).toBe(50);
  expect(toUnits(toInches(120, 'centimetres'), 'centimetres')).toBe(120);
});
