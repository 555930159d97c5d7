import { FileError } from '../../src-core/reading/parse-file';

const FULL = 'is on a full disk. Make some room there';
const FORBIDDEN = 'is read-only, or you are not allowed to use it. Check its permissions';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'is on a disk that will not take a file this large',
  EROFS: 'is on a read-only disk',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EBUSY: 'is being held by another program',
  ENOTDIR: 'has a file where one of its folders should be',
  EIO: 'is on a disk that is not answering. Check that it is plugged in',
};

/** The system's own words name a temporary file and an error code, and neither helps a player. */
export function inPlainWords(error: NodeJS.ErrnoException, subject: string): Error {
  const cause = CAUSES[error.code ?? ''];
  return cause ? new FileError(`${subject} ${cause}.`, { cause: error }) : error;
}
