import { app, type BrowserWindow, dialog } from 'electron';
import { lockLibrary } from '../library/library-lock';

/** Settles once the library is this window's. While `--web` has it, the player can stop that and try again. */
export async function waitForLibrary(window: BrowserWindow, library: string): Promise<void> {
  try {
    const unlock = await lockLibrary(library, () => window.isDestroyed() || window.show());
    app.once('quit', unlock);
  } catch (error) {
    const detail = (error as Error).message;
    console.error(detail);
    const { response } = await dialog.showMessageBox(window, {
      type: 'info',
      message: 'Sidewinder is already running.',
      detail,
      buttons: ['Quit', 'Try again'],
      defaultId: 0,
      cancelId: 0,
    });
    if (response === 1) return waitForLibrary(window, library);
    app.exit();
  }
}
