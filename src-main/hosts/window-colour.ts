import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';

const DARK_GROUND = '#1d1712';

const colourFile = (): string => join(app.getPath('userData'), 'window-colour');

/** The ground of the theme last shown, for a window to wear until its page has painted. */
export function lastWindowColour(): string {
  try {
    return /^#[\da-f]{6}$/i.exec(readFileSync(colourFile(), 'utf8'))?.[0] ?? DARK_GROUND;
  } catch {
    return DARK_GROUND;
  }
}

export function rememberWindowColour(window: BrowserWindow): void {
  window.webContents.on('did-change-theme-color', (_event, colour) => {
    if (!colour || colour === lastWindowColour()) return;
    window.setBackgroundColor(colour);
    writeFile(colourFile(), colour).catch((error: Error) => console.error(error.message));
  });
}
