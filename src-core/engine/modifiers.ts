import { z } from 'zod';
import { sumOf } from '../numbers';
import { signed } from '../words';

/** What is added to a roll, and why. */
export const modifierSchema = z.object({ reason: z.string(), amount: z.int() });
export type Modifier = z.infer<typeof modifierSchema>;

export function total(modifiers: readonly Modifier[]): number {
  return sumOf(modifiers, ({ amount }) => amount);
}

/** "soft cover −1, Ambush +1". */
export function modifiersText(modifiers: readonly Modifier[]): string {
  return modifiers.map(({ reason, amount }) => `${reason} ${signed(amount)}`).join(', ');
}
