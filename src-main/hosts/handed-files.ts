import { basename } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { HandedFile } from '../../src-core/host/desktop-bridge';
import { answerPage } from './desktop-confine';

async function read(paths: string[]): Promise<HandedFile> {
  const [{ readInput }, { limits }, { oneAtATime }] = await Promise.all([
    import('../commands/read-input'),
    import('../../src-core/reading/limits'),
    import('../../src-core/formats/file-endings'),
  ]);
  const [path, ...others] = paths;
  if (!path || others.length > 0) return { problem: oneAtATime(paths.length) };
  // No file may be larger than a saved game, and each importer then applies its own limit.
  return readInput(path, limits.savedGameBytes).then(
    (bytes) => ({ name: basename(path), bytes: new Uint8Array(bytes) }),
    (error: Error) => ({ problem: error.message }),
  );
}

/** Holds what the player opens from outside the page until the page listens. The page never names a path. */
export class HandedFiles {
  private readonly waiting: string[][] = [];
  private listener: BrowserWindow | null = null;

  /** Must be made before the app is ready, which is when macOS names a double-clicked file. */
  constructor() {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.open([path]);
    });
  }

  open(paths: string[]): void {
    if (paths.length > 0) this.waiting.push(paths);
    this.deliver();
  }

  serve(window: BrowserWindow): void {
    window.webContents.on('did-navigate', () => (this.listener = null));
    answerPage(window, 'ready-for-files', () => {
      this.listener = window;
      this.deliver();
    });
  }

  private deliver(): void {
    const window = this.listener;
    if (!window) return;
    for (const paths of this.waiting.splice(0)) {
      void read(paths).then((file) => window.isDestroyed() || window.webContents.send('file', file));
    }
  }
}
