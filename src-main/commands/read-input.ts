import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { checkSize } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';

/** Turns the system's failure to read a path into words that name it. */
export function refusing(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ errno = 0, message }) => {
    throw new FileError(`${path} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  };
}

/** The bytes of a file named on the command line. One past the limit is refused unread. */
export async function readInput(path: string, limitBytes: number): Promise<Uint8Array> {
  const refuse = refusing(path);
  checkSize(path, (await stat(path).catch(refuse)).size, limitBytes);
  return readFile(path).catch(refuse);
}
