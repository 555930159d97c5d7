import { expect, test } from 'vitest';
import { readCents, readDie, readInches, readList } from '../../../src-core/reading/cells';

const cell = (text: string) => ({ text, place: 'gang.csv, row 2, Cost' });

test.each([
  ['52.50', 5250],
  ['$52.5', 5250],
  ['52,50 $', 5250],
  ['$ 18', 1800],
  ['.07', 7],
  ['4.525E+01', 4525],
  ['19.99', 1999],
  ['1,234.50', 123450],
  ['1.234,50', 123450],
  ['1 234,50', 123450],
  ['1,000,000', 100000000],
  ['52.5000', 5250],
])('reads %s as %i cents', (text, cents) => expect(readCents(cell(text))).toBe(cents));

test.each([
  ['1,234', 'is ambiguous'],
  ['1.234', 'is ambiguous'],
  ['0.125', 'is not in whole cents'],
  ['-5', 'is not an amount'],
  ['1,23,4', 'is not an amount'],
  ['1,234,50', 'is not an amount'],
  ['$', 'is not an amount'],
  ['5 0', 'is not an amount'],
  ['1000000.01', 'is more than'],
])('refuses %s as money', (text, fault) => {
  expect(() => readCents(cell(text))).toThrow(`gang.csv, row 2, Cost: "${text}" ${fault}`);
});

test.each([
  ['6', 6],
  ['6"', 6],
  ['6,5 in', 6.5],
  ['8″', 8],
  ['40 mm', 1.57],
  ['1.575', 1.575],
])('reads %s as %d inches', (text, inches) => {
  expect(readInches(cell(text), 12)).toBe(inches);
});

test.each(['25', '-1', '15 cm', 'six'])('refuses %s as a base', (text) => {
  expect(() => readInches(cell(text), 12)).toThrow(`"${text}"`);
});

test('reads a die however it is written, but only a single die of the game', () => {
  expect(['D8', 'd8', '1d8', '8', 'D 8'].map((text) => readDie(cell(text), [6, 8]))).toEqual([8, 8, 8, 8, 8]);
  for (const text of ['D7', '2d8', '18', 'd8+1'])
    expect(() => readDie(cell(text), [6, 8])).toThrow('is not a die of this game');
});

test('parts a list at semicolons, commas and line breaks, but not within quotes or brackets', () => {
  expect(readList(cell('A, B;C\nD (old, bent); "E, F";; 6" knife'))).toEqual([
    'A',
    'B',
    'C',
    'D (old, bent)',
    'E, F',
    '6" knife',
  ]);
});
