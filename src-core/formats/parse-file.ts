import type { z } from 'zod';

/** A file that cannot be used. The message is for the player, and names the file and the field. */
export class FileError extends Error {}

function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

export function parseFile<Value>(fileName: string, schema: z.ZodType<Value>, content: unknown): Value {
  const result = schema.safeParse(content);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `, field ${fieldName(issue.path)}` : '';
  throw new FileError(`${fileName}${field}: ${issue?.message}`);
}

export function parseJson(fileName: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FileError(`${fileName} is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
