import { expect, it } from 'vitest';
import { asWritten, readingsOf, withDigit } from '../../../../src-renderer/features/play/typed-dice';

function type(keys: string, count: number, sides: number) {
  const faces: number[] = [];
  let [digits, stray] = ['', undefined as number | undefined];
  for (const key of keys) {
    const wanted = { sides, count: count - faces.length };
    const written = key === '⏎' && asWritten(digits, wanted);
    if (key === '⏎' && !written) continue;
    const typed = written ? { faces: written, digits: '', stray: undefined } : withDigit(digits, key, wanted);
    faces.push(...typed.faces);
    ({ digits, stray } = typed);
  }
  return { faces, stray, readings: readingsOf(digits, { sides, count: count - faces.length }) };
}

it.each([
  [2, 6, '16', [1, 6]],
  [1, 6, '703', [3]],
  [1, 10, '0', [10]],
  [1, 10, '10', [10]],
  [2, 10, '15', [1, 5]],
  [1, 10, '1', []],
  [2, 10, '11⏎', [1, 1]],
  [2, 10, '107', [10, 7]],
  [2, 12, '122', [12, 2]],
  [2, 12, '13', [1, 3]],
  [2, 12, '1⏎2', [1, 2]],
  [2, 12, '12⏎5', [12, 5]],
  [2, 12, '512', [5, 12]],
  [3, 20, '20193', [20, 19, 3]],
  [2, 20, '25', [2, 5]],
])('on %i × D%i reads %s as %j', (count, sides, keys, faces) => {
  expect(type(keys, count, sides).faces).toEqual(faces);
});

it.each([
  [2, 12, '12', '12 or 1,2'],
  [2, 10, '10', '10 or 1,10'],
  [2, 20, '17', '17 or 1,7'],
  [2, 12, '112⏎', '11,2 or 1,12'],
  [3, 12, '125', '12,5 or 1,2,5'],
])('on %i × D%i asks whether %s is %s', (count, sides, keys, asked) => {
  const { faces, readings } = type(keys, count, sides);
  expect([faces, readings.join(' or ')]).toEqual([[], asked]);
});

it.each([10, 12, 20])('never misreads two D%is typed one after the other', (sides) => {
  const all = Array.from({ length: sides }, (_, index) => index + 1);
  for (const meant of all.flatMap((first) => all.map((second) => [first, second]))) {
    const { faces, readings } = type(meant.join(''), 2, sides);
    expect(readings.map((reading) => [...faces, ...reading])).toContainEqual(meant);
    expect(type(`${meant.join('⏎')}⏎`, 2, sides).faces).toEqual(meant);
  }
});

it('notes a face that the die lacks, until the next key', () => {
  expect(type('59', 2, 8)).toMatchObject({ faces: [5], stray: 9 });
  expect(type('0', 1, 6).stray).toBe(10);
  expect(type('95', 2, 8).stray).toBeUndefined();
  expect(type('15', 1, 12)).toMatchObject({ faces: [], stray: 15 });
});
