import seedrandom from 'seedrandom';
import { z } from 'zod';

/** The generator lives in the state, so undo then redo cannot reroll. */
export const chanceSchema = z.object({
  seed: z.string(),
  counter: z.int().nonnegative(),
  dice: z.enum(['app', 'real']),
});

export type Chance = z.infer<typeof chanceSchema>;

export function freshChance(seed: string, dice: Chance['dice'] = 'app'): Chance {
  return { seed, counter: 0, dice };
}

function nextGenerator(chance: Chance): () => number {
  return seedrandom(`${chance.counter++}:${chance.seed}\0`);
}

export function rollFaces(chance: Chance, sides: number, count: number): number[] {
  const generator = nextGenerator(chance);
  return Array.from({ length: count }, () => 1 + Math.floor(generator() * sides));
}

export function shuffled<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const generator = nextGenerator(chance);
  const remaining = [...items];
  return items.flatMap(() => remaining.splice(Math.floor(generator() * remaining.length), 1));
}

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(chance: Chance, limit: number): number {
  return Math.floor(nextGenerator(chance)() * limit);
}

export function pickOne<Item>(chance: Chance, items: readonly Item[]): Item | undefined {
  return items[randomBelow(chance, items.length)];
}

export function setDice(chance: Chance, dice: Chance['dice'], referee: { tell(text: string): void }): void {
  chance.dice = dice;
  referee.tell(dice === 'real' ? 'The players roll real dice.' : 'The app rolls the dice.');
}
