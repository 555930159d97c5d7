import { z } from 'zod';
import { parseFile } from './parse-file';

/** Published by the designer, our house default, or the owner's own. */
export const markSchema = z.enum(['published', 'house', 'yours']);
export type Mark = z.infer<typeof markSchema>;

/** Shipped data is checked when it is first wanted, so that a launch pays only for what it uses. */
export function loadedOnce<Value>(load: () => Value): () => Value {
  let loaded: Value | undefined;
  return () => (loaded ??= load());
}

/** Checks a folder that has a file for each key: `specialCards` is `special-cards.json`. */
export function parseFolder<Shape extends Record<string, z.ZodType>>(
  folder: string,
  shape: Shape,
  data: Record<keyof Shape, unknown>,
): { [Key in keyof Shape]: z.infer<Shape[Key]> } {
  const parts = Object.entries(shape).map(([key, schema]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [key, parseFile(`${folder}/${name}.json`, schema, data[key])];
  });
  return Object.fromEntries(parts);
}
