import { app, type BrowserWindow, ipcMain, type WebContents } from 'electron';
import { PAGES_URL } from './desktop-pages';

const ALLOWED_PERMISSIONS = new Set(['screen-wake-lock', 'clipboard-sanitized-write', 'fullscreen']);
const OUTSIDE_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** The pages in which the player has asked for the camera. */
export const cameraUsers = new WeakSet<WebContents>();

/** Under `npm run dev`, the pages come from Vite. */
export function pagesUrl(): string {
  return (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGES_URL;
}

function isWithin(home: string, url: string): boolean {
  const [own, other] = [new URL(home), URL.parse(url.replace(/^ws/, 'http'))];
  return other?.protocol === own.protocol && other.host === own.host;
}

function isAllowed(
  page: WebContents | null,
  permission: string,
  { isMainFrame }: { isMainFrame: boolean },
  media: readonly (string | undefined)[] = [],
): boolean {
  if (permission !== 'media') return ALLOWED_PERMISSIONS.has(permission);
  // A request to share the screen names no kind of media at all.
  return page !== null && cameraUsers.has(page) && isMainFrame && media.join() === 'video';
}

/** Keeps a page at home: no other address, window or network, and no device but a camera that was asked for. */
export function confine(page: WebContents, home = pagesUrl()): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-attach-webview', (event) => event.preventDefault());
  page.on('will-navigate', (event) => {
    const isReload = event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
  page.session.setPermissionCheckHandler((asker, permission, _origin, details) =>
    isAllowed(asker, permission, details, [details.mediaType]),
  );
  page.session.setPermissionRequestHandler((asker, permission, grant, details) =>
    grant(isAllowed(asker, permission, details, 'mediaTypes' in details ? details.mediaTypes : [])),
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
