import { type BrowserWindow, systemPreferences } from 'electron';
import { answerPage, cameraUsers } from './desktop-confine';

/** The main window may have video from when the player asks for it until its page is loaded again. */
export function serveCamera(main: BrowserWindow): void {
  const page = main.webContents;
  answerPage(main, 'allow-camera', async () => {
    if (process.platform === 'darwin' && !(await systemPreferences.askForMediaAccess('camera'))) return;
    cameraUsers.add(page);
  });
  page.on('did-navigate', () => cameraUsers.delete(page));
}
