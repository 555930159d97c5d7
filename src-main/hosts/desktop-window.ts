import { app, BrowserWindow, dialog, Menu, type WebContents } from 'electron';
import { PAGES_URL } from './desktop-pages';

const ALLOWED_PERMISSIONS = new Set(['screen-wake-lock', 'clipboard-sanitized-write', 'fullscreen']);

export function confine(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    const isReload = event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
  page.session.setPermissionCheckHandler((_page, permission) => ALLOWED_PERMISSIONS.has(permission));
  page.session.setPermissionRequestHandler((_page, permission, grant) =>
    grant(ALLOWED_PERMISSIONS.has(permission)),
  );
  // The spell checker would download its dictionaries.
  page.session.setSpellCheckerLanguages([]);
}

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
  const liveReloadUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
  const url = new URL(page, liveReloadUrl ?? PAGES_URL);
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
    backgroundColor: '#1d1712',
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
  loadPage(window, 'index.html');
  return window;
}
