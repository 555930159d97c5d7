import { expect, it } from 'vitest';
import { NO_DICE, settle, withDigit, withoutLast } from '../../../../src-renderer/features/play/typed-dice';

function type(keys, sides) {
  const special = { '⏎': settle, '⌫': withoutLast };
  return [...keys].reduce(
    (typed, key) => special[key]?.(typed) ?? withDigit(typed, Number(key), sides),
    NO_DICE,
  );
}

it.each([
  [6, '16', [1, 6]],
  [6, '703', [3]],
  [10, '0', [10]],
  [10, '10', [10]],
  [10, '15', [1, 5]],
  [10, '1', []],
  [10, '11⏎', [1, 1]],
  [12, '122', [12, 2]],
  [12, '13', [1, 3]],
  [20, '20193', [20, 19, 3]],
  [20, '25', [2, 5]],
  [12, '41⌫⌫5', [5]],
])('on a D%i reads %s as %j', (sides, keys, faces) => {
  expect(type(keys, sides).faces).toEqual(faces);
});

it('notes a face that the die lacks, until the next key', () => {
  expect(type('59', 8)).toMatchObject({ faces: [5], stray: 9 });
  expect(type('0', 6).stray).toBe(10);
  expect(type('95', 8).stray).toBeUndefined();
});
