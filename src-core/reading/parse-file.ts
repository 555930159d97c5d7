import type { z } from 'zod';

const LONGEST_LINE = 800;

function shortened(line: string): string {
  return line.length > LONGEST_LINE
    ? `${line.slice(0, LONGEST_LINE / 2)}…${line.slice(-LONGEST_LINE / 2)}`
    : line;
}

/** A terminal would obey the control characters in a line that quotes a file. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}

/** A file that cannot be used. The message is for the player, and names the file and the field. */
export class FileError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    // A message may quote the file, and a file may hold anything.
    super(message.split('\n').map(shortened).map(printable).join('\n'), options);
  }
}

export function fieldName(path: readonly PropertyKey[]): string {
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
