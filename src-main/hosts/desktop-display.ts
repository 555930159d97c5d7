import { once } from 'node:events';
import { app, BrowserWindow, type Display, screen } from 'electron';
import { answerPage, confine } from './desktop-confine';
import { loadPage } from './desktop-window';

const WINDOWED = { width: 960, height: 540 };
/** Checked by hand, because the window would otherwise wait for Zod to load. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Wayland lets no app place a window, so full screen would cover the battle on the laptop. */
function canPlaceWindows(): boolean {
  return (app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE) !== 'wayland';
}

function spareMonitor(main: BrowserWindow): Display | undefined {
  const { id: laptopId } = screen.getDisplayMatching(main.getBounds());
  return screen.getAllDisplays().find(({ id }) => id !== laptopId);
}

/** Fills another monitor. With none it is a small window, so that an unplugged TV cannot cover the battle. */
function place(display: BrowserWindow, main: BrowserWindow): void {
  const monitor = spareMonitor(main);
  const hadFocus = main.isFocused();
  // macOS would give true full screen a Space of its own, and take the keyboard there.
  const fillScreen = (fills: boolean): void =>
    process.platform === 'darwin' ? display.setSimpleFullScreen(fills) : display.setFullScreen(fills);
  fillScreen(false);
  const { x, y } = (monitor ?? screen.getDisplayMatching(main.getBounds())).workArea;
  display.setBounds(monitor?.bounds ?? { x, y, ...WINDOWED });
  display.showInactive();
  if (monitor) fillScreen(true);
  if (hadFocus) main.focus();
}

function keepPlaced(display: BrowserWindow, main: BrowserWindow): void {
  const placeAgain = (): void => place(display, main);
  screen.on('display-added', placeAgain).on('display-removed', placeAgain);
  display.on('closed', () => screen.off('display-added', placeAgain).off('display-removed', placeAgain));
  display.on(
    'focus',
    () => (display.isFullScreen() || display.isSimpleFullScreen()) && spareMonitor(main) && main.focus(),
  );
  placeAgain();
}

/** It has no preload script, so it can reach neither the library nor the disk. */
function openDisplay(main: BrowserWindow, channelName: string): BrowserWindow {
  const display = new BrowserWindow({
    ...WINDOWED,
    show: false,
    backgroundColor: '#15100c',
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  display.removeMenu();
  confine(display.webContents);
  loadPage(display, 'display.html', channelName);
  display.webContents.on('render-process-gone', () => display.destroy());
  if (canPlaceWindows()) keepPlaced(display, main);
  else display.show();
  return display;
}

/** The page asks for the display by name, so `window.open` can stay shut to it. */
export function serveDisplay(main: BrowserWindow): void {
  let display: BrowserWindow | undefined;
  const close = (): void => {
    if (display?.isDestroyed() === false) display.destroy();
  };
  answerPage(main, 'run-display', async (channelName: unknown) => {
    if (!UUID.test(String(channelName))) throw new Error('The display’s channel must be named by a UUID.');
    close();
    display = openDisplay(main, String(channelName));
    await once(display, 'closed');
  });
  answerPage(main, 'close-display', close);
  answerPage(main, 'can-place-display', canPlaceWindows);
  main.webContents.on('did-navigate', close).on('render-process-gone', close);
}
