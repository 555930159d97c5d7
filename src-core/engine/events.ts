import { z } from 'zod';
import { pointSchema } from '../geometry/point';

/** Who did what to whom, so that a report or a map need not parse the sentence. Each game has its own kinds. */
const gistSchema = z.object({
  kind: z.string(),
  actorId: z.string().optional(),
  targetId: z.string().optional(),
  /** The name of a weapon or a card. */
  using: z.string().optional(),
  /** The corners of the path that the actor took. */
  via: z.array(pointSchema).optional(),
});

export type Gist = z.infer<typeof gistSchema>;

/** What a step tells the players. Every kind reads as a plain sentence in `text`. */
export const gameEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('told'), text: z.string(), gist: gistSchema.optional() }),
  /** A heading in the log, such as the start of a turn. */
  z.object({ type: z.literal('milestone'), text: z.string() }),
  z.object({ type: z.literal('waived'), text: z.string() }),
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
