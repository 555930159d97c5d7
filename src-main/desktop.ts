import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Command } from 'commander';
import { app } from 'electron';
import { answerPage } from './hosts/desktop-confine';
import { declarePages, servePages } from './hosts/desktop-pages';
import { openWindow } from './hosts/desktop-window';
import { libraryOption, WINDOW_OPEN_LINE } from './launch-options';

// Chromium's own switches share this command line.
const { library } = new Command()
  .addOption(libraryOption())
  .allowUnknownOption()
  .allowExcessArguments()
  .parse(process.argv.slice(1), { from: 'user' })
  .opts<{ library: string }>();

async function start(): Promise<void> {
  await app.whenReady();
  servePages(join(import.meta.dirname, '..'));
  const window = openWindow(join(import.meta.dirname, '..', 'preload', 'preload.cjs'));
  // Loading them any sooner would hold up the page, which needs this thread until it has navigated.
  const services = new Promise((resolve) => window.webContents.once('did-navigate', resolve))
    .then(() => import('./hosts/desktop-services'))
    .then(({ startServices }) => startServices(window, library));
  answerPage(window, 'host', async (call: unknown, inputJson: unknown) =>
    JSON.stringify(await (await services)(String(call), JSON.parse(String(inputJson)))),
  );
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

declarePages();
if (app.requestSingleInstanceLock()) void start();
else app.quit();
