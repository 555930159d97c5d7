import type { z } from 'zod';
import { type Chance, freshChance } from './chance';

/** A place at the game, for a player who is not the host. */
export interface GameSeat {
  id: string;
  name: string;
  /** The computer plays it, so no phone may. */
  isComputer?: boolean;
}

/** Whoever looks on without a seat, and so is shown no secret. */
export const WATCHER = null;

export type Viewer = GameSeat['id'] | typeof WATCHER;

/** What the host has let a seat do besides playing. It is no part of the game's state, so Undo leaves it alone. */
export interface Grants {
  byHand?: boolean;
  allowAnyway?: boolean;
}

/** What a game says about those who play it from elsewhere. */
export interface Seating<State, Command, View> {
  /** The source of `Command`'s type. Wrap it in `z.lazy`, so that it costs nothing at launch. */
  commandSchema: z.ZodType;
  seats(state: State): GameSeat[];
  /** Why the command is not this seat's to give, or null. The rules may still refuse it. */
  whyNotSeat(state: State, seatId: string, command: Command, grants?: Grants): string | null;
  /** Built by naming what is shown, so that a new field is a secret until it is named. */
  view(state: State, viewer: Viewer): View;
}

export const HOST_ONLY = 'Only the laptop can do that.';

/** Stands in a view for a card that can be counted but not read. */
export const FACE_DOWN = 'face-down';

export function faceDown(cards: readonly string[]): string[] {
  return cards.map(() => FACE_DOWN);
}

/** The named fields and no others. */
export function shown<Whole, Key extends keyof Whole>(whole: Whole, ...keys: Key[]): Pick<Whole, Key> {
  const part = {} as Pick<Whole, Key>;
  for (const key of keys) if (whole[key] !== undefined) part[key] = whole[key];
  return part;
}

/** The seed foretells every die and shuffle, so a view says only who rolls. */
export function chanceView({ dice }: Chance): Chance {
  return freshChance('', dice);
}
