import { app, type BrowserWindow } from 'electron';
import { serveCamera } from './desktop-camera';
import { answerPage } from './desktop-confine';
import { serveDisplay } from './desktop-display';
import { waitForLibrary } from './desktop-lock';
import { recoverFromCrashes } from './desktop-recovery';
import { waitForLastBackup } from './last-backup';
import type { LibraryThread } from './library-thread';

function backUpOnQuit(thread: LibraryThread): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void waitForLastBackup(thread.ask('backUpOpenGames', '{}')).then(() => app.quit());
  });
}

/** All that the page can ask for. Whatever brings schemas or rules with it is imported on first use. */
export function startServices(window: BrowserWindow, library: string, thread: LibraryThread): void {
  const opened = waitForLibrary(window, library).then(async () => {
    await thread.open();
    backUpOnQuit(thread);
  });
  answerPage(window, 'host', async (call: unknown, inputJson: unknown) => {
    await opened;
    return thread.ask(String(call), String(inputJson));
  });
  answerPage(window, 'save-file', async (fileName: unknown, bytes: unknown) =>
    (await import('./desktop-files')).saveFile(window, fileName, bytes),
  );
  answerPage(window, 'save-pdf', async (fileName: unknown, html: unknown) =>
    (await import('./desktop-files')).savePdf(window, fileName, html),
  );
  serveDisplay(window);
  serveCamera(window);
  recoverFromCrashes(window);
}
