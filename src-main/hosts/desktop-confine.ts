import { app, type BrowserWindow, ipcMain, type WebContents } from 'electron';
import { PAGES_URL } from './desktop-pages';

const ALLOWED_PERMISSIONS = new Set(['screen-wake-lock', 'clipboard-sanitized-write', 'fullscreen']);
const OUTSIDE_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** Under `npm run dev`, the pages come from Vite. */
export function pagesUrl(): string {
  return (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGES_URL;
}

function isWithin(home: string, url: string): boolean {
  const [own, other] = [new URL(home), URL.parse(url.replace(/^ws/, 'http'))];
  return other?.protocol === own.protocol && other.host === own.host;
}

/** Keeps a page at home: no other address, window, device or network. */
export function confine(page: WebContents, home = pagesUrl()): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-attach-webview', (event) => event.preventDefault());
  page.on('will-navigate', (event) => {
    const isReload = event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
  page.session.setPermissionCheckHandler((_page, permission) => ALLOWED_PERMISSIONS.has(permission));
  page.session.setPermissionRequestHandler((_page, permission, grant) =>
    grant(ALLOWED_PERMISSIONS.has(permission)),
  );
  page.session.webRequest.onBeforeRequest({ urls: OUTSIDE_URLS }, ({ url }, answer) =>
    answer({ cancel: !isWithin(home, url) }),
  );
  // The spell checker would download its dictionaries.
  page.session.setSpellCheckerLanguages([]);
}

/** Answers only the top frame of this window, and only while it shows one of the app's own pages. */
export function answerPage(
  window: BrowserWindow,
  channel: string,
  answer: (...inputs: unknown[]) => unknown,
): void {
  ipcMain.handle(channel, ({ senderFrame }, ...inputs) => {
    const isOwn = senderFrame === window.webContents.mainFrame && isWithin(pagesUrl(), senderFrame.url);
    if (!isOwn) throw new Error('Only Sidewinder’s own window may ask that.');
    return answer(...inputs);
  });
}
