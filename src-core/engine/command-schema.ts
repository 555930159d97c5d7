import { z } from 'zod';

type Shapes = Record<string, z.ZodRawShape>;

type OneOf<Kinds extends Shapes, Shared extends z.ZodRawShape> = {
  [Type in keyof Kinds & string]: z.infer<z.ZodObject<{ type: z.ZodLiteral<Type> } & Shared & Kinds[Type]>>;
}[keyof Kinds & string];

/** A union of commands, from the fields of each `type` and the fields that they all have. */
export function byType<Kinds extends Shapes, Shared extends z.ZodRawShape = Record<never, never>>(
  kinds: Kinds,
  shared?: Shared,
): z.ZodType<OneOf<Kinds, Shared>> {
  const options = Object.entries(kinds).map(([type, fields]) =>
    z.object({ type: z.literal(type), ...shared, ...fields }),
  );
  const union: z.ZodType = z.discriminatedUnion('type', options as [(typeof options)[number]]);
  return union as z.ZodType<OneOf<Kinds, Shared>>;
}
