import { BrowserWindow, dialog, Menu } from 'electron';
import { confine, pagesUrl } from './desktop-confine';
import { lastWindowColour, rememberWindowColour } from './window-colour';

/** The page objects to closing only while it has steps that are not on disk. */
function askBeforeLosingSteps(window: BrowserWindow): void {
  window.webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Your latest steps are not saved yet.',
      detail: 'If you quit now, the game will reopen at the last step that was saved.',
      buttons: ['Keep playing', 'Quit anyway'],
      defaultId: 0,
      cancelId: 0,
    });
    if (choice === 1) event.preventDefault();
  });
}

export function loadPage(window: BrowserWindow, page: string, hash?: string): void {
  const url = new URL(page, pagesUrl());
  url.hash = hash ?? '';
  // Closing a window while it loads rejects, and is no failure.
  window.loadURL(url.href).catch((error: Error) => window.isDestroyed() || console.error(error.message));
}

export function openWindow(preload: string): BrowserWindow {
  // macOS needs its menu for quitting, copying and pasting.
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null);
  const window = new BrowserWindow({
    title: 'Sidewinder',
    width: 1366,
    height: 768,
    minWidth: 1024,
    minHeight: 640,
    useContentSize: true,
    backgroundColor: lastWindowColour(),
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confine(window.webContents);
  askBeforeLosingSteps(window);
  rememberWindowColour(window);
  loadPage(window, 'index.html');
  return window;
}
