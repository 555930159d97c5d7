import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Command } from 'commander';
import { app, ipcMain } from 'electron';
import { games } from '../src-core/games';
import { serveHost } from '../src-core/host/transport';
import { serveDisplay } from './hosts/desktop-display';
import { serveDesktopFiles } from './hosts/desktop-files';
import { openWindow } from './hosts/desktop-window';
import { libraryOption, WINDOW_OPEN_LINE } from './launch-options';
import { Library } from './library/library';

// Chromium's own switches share this command line.
const { library } = new Command()
  .addOption(libraryOption())
  .allowUnknownOption()
  .allowExcessArguments()
  .parse(process.argv.slice(1), { from: 'user' })
  .opts<{ library: string }>();

async function start(): Promise<void> {
  await app.whenReady();
  const answer = serveHost(new Library(library, games));
  ipcMain.handle('host', (_event, call: unknown, input: unknown) => answer(String(call), input));
  const builtFolder = join(import.meta.dirname, '..');
  const window = openWindow(builtFolder);
  serveDesktopFiles(window);
  serveDisplay(window, builtFolder);
  // The table display and a page being printed are windows too, and must not keep the app alive.
  window.on('closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  console.log(WINDOW_OPEN_LINE);
}

// Electron's instance lock belongs to the profile folder, so a profile per library gives a lock per library.
const profile = createHash('sha256').update(library).digest('hex').slice(0, 12);
app.setPath('userData', join(app.getPath('appData'), 'Sidewinder', profile));

if (app.requestSingleInstanceLock()) void start();
else app.quit();
