import { expect, test } from 'vitest';
import { freshChance } from '../../../../../src-core/engine/chance';
import { drawPosse } from '../../../../../src-core/games/skedaddle/posse/recruiting';
import { houseRules } from '../scene';

test.each([
  ['lawman', 'Sheriff'],
  ['outlaw', 'Bad Man'],
] as const)(
  'a drawn %s posse is its own kind and Neutrals, led by a %s, with two gear cards each',
  (allegiance, leader) => {
    for (const seed of 'abcdefgh') {
      const posse = drawPosse(houseRules, freshChance(seed), allegiance, 6);
      expect(posse[0].type).toBe(leader);
      expect(new Set(posse.map(({ type }) => type)).size).toBe(6);
      for (const character of posse) {
        expect([allegiance, 'neutral']).toContain(character.allegiance);
        expect(character.weapons).toEqual([
          expect.any(String),
          expect.stringMatching(/Derringer|Knife|Dynamite/),
        ]);
      }
    }
  },
);

test('a posse larger than the deck goes round again', () => {
  expect(drawPosse(houseRules, freshChance('big'), 'neutral', 40)).toHaveLength(40);
});
