import { z } from 'zod';
import { pointSchema } from '../../../geometry/point';
import { nameSchema } from '../../../reading/names';

export const EXPIRIES = ['activation-ends', 'next-activation-ends', 'turn-ends', 'removed'] as const;
export const expirySchema = z.enum(EXPIRIES);
export type Expiry = z.infer<typeof expirySchema>;

/** A named counter on a figure or a spot: "Lassoed", "Smoke". It has nothing to do with a scenario's objectives. */
export const statusMarkerSchema = z.object({
  id: z.string(),
  name: nameSchema,
  /** The words of the card that left it. */
  text: z.string().optional(),
  on: z.union([z.object({ figureId: z.string() }), z.object({ at: pointSchema })]),
  until: expirySchema,
  /** The card that was showing when it was left, whose activation does not count as the next one. */
  leftOnCardId: z.string().optional(),
});

export type StatusMarker = z.infer<typeof statusMarkerSchema>;

export function isOnFigure({ on }: StatusMarker, figureId: string | null): boolean {
  return 'figureId' in on && on.figureId === figureId;
}

export function statusMarkersOn(
  { statusMarkers = [] }: { statusMarkers?: StatusMarker[] },
  figure: { id: string },
): StatusMarker[] {
  return statusMarkers.filter((marker) => isOnFigure(marker, figure.id));
}
