import { z } from 'zod';
import type { Seat } from '../../../src-core/games/saloon/saloon-game';

const NICKNAMES = [
  'Tex',
  'Dusty',
  'Belle',
  'Slim',
  'Pearl',
  'Doc',
  'Ruby',
  'Lefty',
  'Hank',
  'Josie',
  'Red',
  'Cactus',
];

/** A seat while it is filled in. It carries its own mark, so that removing another does not move the choice. */
export const seatDraftSchema = z.object({
  name: z.string(),
  computer: z.boolean(),
  goesFirst: z.boolean().optional(),
});

type SeatDraft = z.infer<typeof seatDraftSchema>;

export function firstSeat(seats: readonly SeatDraft[]): number {
  return Math.max(
    0,
    seats.findIndex(({ goesFirst }) => goesFirst),
  );
}

export function chooseFirstSeat(seats: readonly SeatDraft[], chosen: number): void {
  seats.forEach((seat, index) => (seat.goesFirst = index === chosen));
}

export function nextSeat(seats: readonly Seat[]): Seat {
  const name = NICKNAMES.find((nickname) => seats.every((seat) => seat.name !== nickname));
  return { name: name ?? `Seat ${seats.length + 1}`, computer: seats.length > 0 };
}

/** One person against the computer, so that a game can start at once. */
export function usualSeats(count: number): Seat[] {
  const seats: Seat[] = [];
  while (seats.length < count) seats.push(nextSeat(seats));
  return seats;
}

/** Whoever played the open game stays for the next. */
export function startingSeats(seated: readonly Seat[] | undefined, usualCount: number): Seat[] {
  return seated?.map(({ name, computer }) => ({ name, computer })) ?? usualSeats(usualCount);
}

export function whyNotSeated(seats: readonly Seat[]): string | null {
  const names = seats.map(({ name }) => name.trim());
  if (names.includes('')) return 'Give every seat a name.';
  return new Set(names).size < names.length ? 'Give each seat a name of its own.' : null;
}
