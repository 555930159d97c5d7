import { join } from 'node:path';
import { app, BrowserWindow, dialog, screen } from 'electron';
import icon from '../../packaging/window-icon.png?asset';
import { confine, pagesUrl } from './desktop-confine';
import { lastWindowColour, rememberWindowColour } from './window-colour';
import { fitOnMonitors, readPlace, writePlace } from './window-place';

const LAST_SAVE_WAIT_MS = 750;

/** The page objects to closing only while it has steps that are not on disk. */
function askBeforeLosingSteps(window: BrowserWindow): void {
  let closeTries = 0;
  window.on('close', () => closeTries++);
  window.webContents.on('will-prevent-unload', (event) => {
    // Closing commits what was being typed, which needs only a moment to be saved.
    if (closeTries === 1)
      return void setTimeout(() => window.isDestroyed() || window.close(), LAST_SAVE_WAIT_MS);
    closeTries = 0;
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Your latest steps or dice are not saved yet.',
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
  const placeFile = join(app.getPath('userData'), 'window.json');
  const place = readPlace(placeFile);
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = fitOnMonitors(place?.bounds, screen.getPrimaryDisplay().workArea, workAreas);
  const window = new BrowserWindow({
    title: 'Sidewinder',
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: lastWindowColour(),
    icon,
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
  // Again, because the menu bar has made the window taller.
  window.setBounds(bounds);
  if (place?.maximized) window.maximize();
  window.on('close', () =>
    writePlace(placeFile, { bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  );
  return window;
}
