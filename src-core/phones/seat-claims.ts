import { z } from 'zod';
import type { Grants } from '../engine/seats';
import type { BattleSeat } from '../games/skedaddle/state/players';
import { seatTokenSchema } from './protocol';

const grantsSchema = z.object({ byHand: z.boolean().optional(), allowAnyway: z.boolean().optional() });

/** What a room needs to seat its phones again after a restart. It holds tokens, so it is kept apart from the battle. */
export const roomMemorySchema = z.object({
  isDoorShut: z.boolean(),
  claims: z.array(
    z.object({
      seatId: z.string(),
      name: z.string(),
      sideId: z.string(),
      token: seatTokenSchema,
      grants: grantsSchema,
    }),
  ),
});

export type RoomMemory = z.infer<typeof roomMemorySchema>;
type Claim = RoomMemory['claims'][number];

/** Which phone has which seat. A claim outlives its seat, since Redo may bring the seat back. */
export class SeatClaims {
  private seats: readonly BattleSeat[] = [];

  constructor(public all: Claim[]) {}

  /** An id can be given again after Undo, so a seat that comes back by a new step, or changed, is somebody else's. */
  follow(seats: readonly BattleSeat[], isNewStep = false): void {
    this.all = this.all.flatMap((claim) => {
      const seat = seats.find(({ id }) => id === claim.seatId);
      if (!seat) return [claim];
      if (seat.sideId !== claim.sideId) return [];
      if (this.exists(seat.id)) return [{ ...claim, name: seat.name }];
      return !isNewStep && seat.name === claim.name ? [claim] : [];
    });
    this.seats = seats;
  }

  seatOf(token: string | undefined): string | null {
    return this.all.find((claim) => claim.token === token && this.exists(claim.seatId))?.seatId ?? null;
  }

  isTaken(seatId: string): boolean {
    return this.all.some((claim) => claim.seatId === seatId);
  }

  /** Says why not, or gives the seat in place of any that the phone had. */
  take(seatId: string, token: string): string | null {
    const seat = this.seats.find(({ id }) => id === seatId);
    if (!seat) return 'That seat is not in this game.';
    if (this.seatOf(token) === seatId) return null;
    if (this.isTaken(seatId)) return 'That seat is taken. The laptop can free it.';
    this.all = [
      ...this.all.filter((claim) => claim.token !== token),
      { seatId, name: seat.name, sideId: seat.sideId, token, grants: {} },
    ];
    return null;
  }

  grantsOf(seatId: string | null): Grants {
    return this.all.find((claim) => claim.seatId === seatId)?.grants ?? {};
  }

  grant(seatId: string, grants: Grants): void {
    this.all = this.all.map((claim) =>
      claim.seatId === seatId ? { ...claim, grants: { ...claim.grants, ...grants } } : claim,
    );
  }

  free(seatId: string): void {
    this.all = this.all.filter((claim) => claim.seatId !== seatId);
  }

  private exists(seatId: string): boolean {
    return this.seats.some(({ id }) => id === seatId);
  }
}
