import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';

class LibraryInUseError extends Error {
  constructor(root: string) {
    super(
      `The library ${root} is already open in another Sidewinder. Use that one, or stop it first: close its window, or press Ctrl+C in its terminal.`,
    );
  }
}

/** The same for every way of naming a folder, even before it exists. */
async function truePath(path: string): Promise<string> {
  if (path === dirname(path)) return path;
  return realpath(path).catch(async () => join(await truePath(dirname(path)), basename(path)));
}

async function lockAddress(root: string): Promise<string> {
  const key = createHash('sha256').update(`${process.getuid?.()} ${await truePath(root)}`);
  const name = `sidewinder-${key.digest('hex').slice(0, 16)}.lock`;
  return join(process.platform === 'win32' ? '\\\\?\\pipe' : tmpdir(), name);
}

async function isAnswered(address: string): Promise<boolean> {
  const knock = connect(address);
  const answered = await once(knock, 'connect').then(
    () => true,
    () => false,
  );
  knock.destroy();
  return answered;
}

/**
 * Holds the library until the process ends or the returned function is called. `onKnock` hears of each rival turned away.
 *
 * The lock is a listening local socket that carries no data. The system closes it however the process dies, so there is no
 * heartbeat to keep up and no staleness to wait out, as there would be with a lock file. It needs nothing of the library's disk.
 */
export async function lockLibrary(root: string, onKnock?: () => void): Promise<() => void> {
  const address = await lockAddress(root);
  const server = createServer((knock) => {
    knock.destroy();
    onKnock?.();
  }).unref();
  const listen = (): Promise<unknown> => once(server.listen(address), 'listening');
  try {
    await listen().catch(async () => {
      if (await isAnswered(address)) throw new LibraryInUseError(root);
      await rm(address, { force: true });
      await listen();
    });
  } catch (error) {
    if (error instanceof LibraryInUseError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') throw new LibraryInUseError(root);
    // Playing unlocked beats not playing, and a save still keeps a copy of anything that another wrote.
    console.warn(`The library could not be locked: ${(error as Error).message}`);
  }
  return () => void server.close();
}
