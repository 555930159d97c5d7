import type { z } from 'zod';

/** A file that cannot be used. The message is for the player, and names the file and the field. */
export class FileError extends Error {}

function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** Plainer words for the faults that players meet most. A schema's own message still comes first. */
function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is missing.';
  if (issue.code === 'too_big' && issue.origin === 'array')
    return `holds more than the limit of ${issue.maximum}.`;
  return undefined;
}

export function parseFile<Value>(fileName: string, schema: z.ZodType<Value>, content: unknown): Value {
  const result = schema.safeParse(content, { error: plainWords });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `, field ${fieldName(issue.path)}` : '';
  throw new FileError(`${fileName}${field}: ${issue?.message}`);
}
