import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { checkSize } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';

/** The bytes of a file named on the command line. One past the limit is refused unread. */
export async function readInput(path: string, limitBytes: number): Promise<Uint8Array> {
  const refuse = ({ errno = 0, message }: NodeJS.ErrnoException): never => {
    throw new FileError(`${path} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  };
  checkSize(path, (await stat(path).catch(refuse)).size, limitBytes);
  return readFile(path).catch(refuse);
}
