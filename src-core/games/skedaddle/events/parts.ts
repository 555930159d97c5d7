import { z } from 'zod';
import { listed } from '../../../words';

/** A figure, animal, side or piece of terrain, with the name that it had then: it may since be renamed or gone. */
export const mentionSchema = z.object({ id: z.string(), name: z.string() });

export type Mention = z.infer<typeof mentionSchema>;

/** A hand of special cards: its side, and its player where each has one. */
export const handFields = { side: mentionSchema, player: mentionSchema.optional() };

export function holderName({ side, player }: { side: Mention; player?: Mention }): string {
  return (player ?? side).name;
}

/** The schema of one or more kinds of event that hold the same fields. */
export function eventOf<const Kind extends string, Shape extends z.ZodRawShape>(
  kinds: readonly Kind[],
  shape: Shape,
): z.ZodObject<Shape & { kind: z.ZodLiteral<Kind> }> {
  return z.object({ ...shape, kind: z.literal(kinds) });
}

export function namesOf(mentions: readonly Mention[]): string {
  return listed(mentions.map(({ name }) => name));
}
