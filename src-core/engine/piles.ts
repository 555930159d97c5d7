import { z } from 'zod';
import { type Chance, randomBelow, shuffled } from './chance';

/** Card ids. The top of each pile is its last element. */
export const pilesSchema = z.object({ draw: z.array(z.string()), discard: z.array(z.string()) });

export type Piles = z.infer<typeof pilesSchema>;

export function reshuffle(chance: Chance, piles: Piles): void {
  piles.draw = shuffled(chance, [...piles.draw, ...piles.discard]);
  piles.discard = [];
}

/** Takes the top card, refilling an empty pile from the discards. */
export function drawRefilling(chance: Chance, piles: Piles): string | undefined {
  if (piles.draw.length === 0) reshuffle(chance, piles);
  return piles.draw.pop();
}

export function shuffleIn(chance: Chance, pile: string[], cardId: string): void {
  pile.splice(randomBelow(chance, pile.length + 1), 0, cardId);
}

/** Removes one card, and says whether the pile held it. */
export function takeOut(pile: string[], cardId: string): boolean {
  const index = pile.indexOf(cardId);
  if (index >= 0) pile.splice(index, 1);
  return index >= 0;
}
