import { z } from 'zod';
import { type Chance, chanceSchema } from '../../../engine/chance';
import { type Outcome, type Seat, seatSchema } from '../saloon-game';
import { loadRules, PLAYERS, rulesSchema } from './rules';

const seatIndex = z.int().nonnegative();

const shotSchema = z.object({
  shooter: seatIndex,
  target: seatIndex,
  face: z.int().min(1).max(10),
  /** Tokens gained or lost, by seat. Null while the shooter has a choice to make. */
  changes: z.array(z.int()).nullable(),
});

export type Shot = z.infer<typeof shotSchema>;

export const shootoutSchema = z
  .object({
    chance: chanceSchema,
    rules: rulesSchema,
    /** Clockwise from the youngest. */
    seats: z
      .array(seatSchema.extend({ health: z.int().nonnegative() }))
      .min(PLAYERS.least)
      .max(PLAYERS.most),
    shooter: seatIndex,
    turn: z.int().positive(),
    /** The latest roll on the chart. */
    shot: shotSchema.nullable(),
  })
  .refine(
    ({ seats, shooter, shot }) => Math.max(shooter, shot?.shooter ?? 0, shot?.target ?? 0) < seats.length,
    { path: ['seats'], message: 'The shooter or the target has no seat' },
  );

export type Shootout = z.infer<typeof shootoutSchema>;

export function freshShootout(chance: Chance, seats: readonly Seat[], youngest = 0): Shootout {
  const rules = loadRules();
  return {
    chance,
    rules,
    seats: [...seats.slice(youngest), ...seats.slice(0, youngest)].map(({ name, computer }) => ({
      name: name.trim(),
      computer,
      health: rules.health.tokens,
    })),
    shooter: 0,
    turn: 1,
    shot: null,
  };
}

export function nameOf({ seats }: Shootout, seat: number): string {
  return seats[seat]?.name ?? 'Nobody';
}

export function healthOf({ seats }: Shootout, seat: number): number {
  return seats[seat]?.health ?? 0;
}

export function livingSeats({ seats }: Shootout): number[] {
  return seats.flatMap(({ health }, seat) => (health > 0 ? [seat] : []));
}

/** Whoever the shooter may aim at. */
export function rivals(state: Shootout): number[] {
  return livingSeats(state).filter((seat) => seat !== state.shooter);
}

export function outcomeOf(state: Shootout): Outcome | null {
  const living = livingSeats(state);
  return living.length > 1 ? null : (living[0] ?? 'draw');
}

export function resultText(state: Shootout): string | null {
  const outcome = outcomeOf(state);
  if (outcome === null) return null;
  return typeof outcome === 'number' ? `${nameOf(state, outcome)} wins` : 'A draw';
}

/** The shot that waits on its shooter's choice. */
export function openShot({ shot }: Shootout): Shot | null {
  return shot?.changes === null ? shot : null;
}
