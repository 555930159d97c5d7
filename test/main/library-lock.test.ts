import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lockLibrary } from '../../src-main/library/library-lock';
import { tempFolder } from './temp-folder';

// The crash trial takes the lock again straight after each kill -9.

it('turns a second instance away, tells the first, and lets go when asked', async () => {
  const root = tempFolder();
  const onKnock = vi.fn();
  const unlock = await lockLibrary(root, onKnock);
  await expect(lockLibrary(root)).rejects.toThrow(`${root} is already open`);
  await vi.waitFor(() => expect(onKnock).toHaveBeenCalledOnce(), { timeout: 30_000 });
  onTestFinished(await lockLibrary(tempFolder()));
  unlock();
  onTestFinished(await lockLibrary(root));
});

it('knows a library by another path, even before it exists', async () => {
  const [folder, link] = [tempFolder(), join(tempFolder(), 'link')];
  symlinkSync(folder, link, 'junction');
  onTestFinished(await lockLibrary(join(folder, 'new')));
  await expect(lockLibrary(join(link, 'new'))).rejects.toThrow('already open');
});
