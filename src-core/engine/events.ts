import { z } from 'zod';
import { phraseSchema } from '../geometry/phrase';
import { pointSchema } from '../geometry/point';

/** A sentence's outline, stored as `gist`. The Saloon's games give one, and so did battles before they had `data`. */
const whoDidWhatSchema = z.object({
  kind: z.string(),
  actorId: z.string().optional(),
  targetId: z.string().optional(),
  /** The name of a weapon or a card. */
  using: z.string().optional(),
  /** The corners of the path that the actor took. */
  via: z.array(pointSchema).optional(),
});

export type WhoDidWhat = z.infer<typeof whoDidWhatSchema>;

/** What happened, in a game's own terms. The game checks it as it reads, so a kind that it lacks costs nobody a save. */
const eventDataSchema = z.looseObject({ kind: z.string() });

export type EventData = z.infer<typeof eventDataSchema>;

/** What a step tells the players. Every kind reads as a plain sentence in `text`, in inches. */
export const gameEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('told'),
    text: z.string(),
    data: eventDataSchema.optional(),
    gist: whoDidWhatSchema.optional(),
  }),
  /** A heading in the log, such as the start of a turn. */
  z.object({ type: z.literal('milestone'), text: z.string(), data: eventDataSchema.optional() }),
  z.object({ type: z.literal('waived'), text: z.string(), phrase: phraseSchema.optional() }),
  z.object({
    type: z.literal('rolled'),
    text: z.string(),
    sides: z.int().positive(),
    faces: z.array(z.int()),
    /** The lowest face that passes, where the roll is a test. */
    needs: z.int().optional(),
    /** The modifiers and odds behind the roll. */
    working: z.string().optional(),
  }),
]);

export type GameEvent = z.infer<typeof gameEventSchema>;
