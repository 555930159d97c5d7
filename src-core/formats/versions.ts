import { z } from 'zod';
import { FileError, parseFile } from '../reading/parse-file';

/** The file is sound, but this release cannot read it. */
export class TooNewError extends FileError {}

export type StoredContent = Record<string, unknown>;

export interface StoredFormat {
  name: string;
  /** The first turns version 1 into version 2, and so on. Only ever add to the end. */
  migrations: readonly ((content: StoredContent) => StoredContent)[];
}

/** The fields that open every stored file. */
export function stamp(format: StoredFormat): { format: string; version: number } {
  return { format: format.name, version: format.migrations.length + 1 };
}

/** Brings the content of a file up to the current version of its format. */
export function migrate(fileName: string, format: StoredFormat, content: unknown): StoredContent {
  const stampSchema = z.looseObject({ format: z.literal(format.name), version: z.int().positive() });
  const stored = parseFile(fileName, stampSchema, content);
  const current = stamp(format);
  if (stored.version > current.version) {
    throw new TooNewError(
      `${fileName} was saved by a newer Sidewinder (file version ${stored.version}; this release reads up to ${current.version}). Update Sidewinder to open it.`,
    );
  }
  const migrated = format.migrations
    .slice(stored.version - 1)
    .reduce<StoredContent>((older, upgrade) => upgrade(older), stored);
  return { ...migrated, ...current };
}
