import { expect, test } from 'vitest';
import { tokenAt, tokensOf } from '../../../src-renderer/features/battle-table/tokens';
import { drawnTokens, leastTokenInches } from '../../../src-renderer/table/token-size';
import { point, scene, type Spot } from '../../core/games/skedaddle/scene';

const pair = (thug: Spot) => tokensOf(scene({ Deputy: [10, 10] }, { Thug: thug }).battle);

test('a token is drawn at least 1.5 rem wide, and true to size once its base is larger', () => {
  // 24 pixels are 2.4″ at 10 to the inch, and 0.6″ at 40.
  const widthAt = (pixelsPerInch: number) =>
    drawnTokens(pair([20, 20]), leastTokenInches(16, pixelsPerInch))[0].base.widthInches;
  expect([widthAt(10), widthAt(40)]).toEqual([2.4, 1]);
});

test('enlarged tokens in contact are eased apart, and each still covers its true base', () => {
  // Each grows by 0.5″ all round, and moves just that far.
  const drawn = drawnTokens(pair([11, 10]), 2);
  expect(drawn.map(({ base }) => base.centre.x)).toEqual([expect.closeTo(9.5), expect.closeTo(11.5)]);
  expect(tokenAt(drawn, point([12.4, 10]), 0).name).toBe('Thug');
});

test('tokens that are true to size, or on one spot, stay where they are', () => {
  expect(drawnTokens(pair([10.5, 10]), 0.6).map(({ base }) => base.centre.x)).toEqual([10, 10.5]);
  expect(drawnTokens(pair([10, 10]), 2).map(({ base }) => base.centre.x)).toEqual([10, 10]);
});
