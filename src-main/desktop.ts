import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app, dialog } from 'electron';
import { defaultLibrary } from './default-library';
import { setMenu } from './hosts/desktop-menu';
import { declarePages, servePages } from './hosts/desktop-pages';
import { servePhones } from './hosts/desktop-phones';
import { startServices } from './hosts/desktop-services';
import { openWindow } from './hosts/desktop-window';
import { HandedFiles } from './hosts/handed-files';
import { LibraryThread } from './hosts/library-thread';
import { phonePortFor } from './hosts/usual-ports';
import { filesNamed, WINDOW_OPEN_LINE } from './launch-options';

// Chromium's own switches share this command line.
const { values, positionals } = parseArgs({
  args: process.argv.slice(1),
  options: { library: { type: 'string' } },
  strict: false,
});
if (typeof values.library === 'boolean') {
  console.error("error: option '--library <dir>' argument missing");
  process.exit(1);
}

function usualLibrary(): string {
  try {
    return defaultLibrary(() => app.getPath('documents'));
  } catch (error) {
    dialog.showErrorBox('Sidewinder cannot find its library', (error as Error).message);
    process.exit(1);
  }
}

const library = resolve(values.library ?? usualLibrary());
const paths = filesNamed(positionals, process.defaultApp === true);
const files = new HandedFiles();

async function start(): Promise<void> {
  // First, so that it loads on another core while Chromium starts.
  const thread = new LibraryThread(join(import.meta.dirname, 'library-worker.js'), library);
  await app.whenReady();
  servePages(join(import.meta.dirname, '..'));
  setMenu(() => window, library, files);
  const window = openWindow(join(import.meta.dirname, '..', 'preload', 'preload.cjs'));
  files.serve(window);
  files.open(paths);
  startServices(window, library, thread);
  servePhones(window, join(import.meta.dirname, '..', 'phone'), phonePortFor(library));
  // The table display and a page being printed are windows too, and must not keep the app alive.
  window.on('closed', () => app.quit());
  app.on('second-instance', (_event, _argv, _folder, handed) => {
    files.open((handed as { paths: string[] } | null)?.paths ?? []);
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  console.log(WINDOW_OPEN_LINE);
}

// Electron's instance lock belongs to the profile folder, so a profile per library gives a lock per library.
const profile = createHash('sha256').update(library).digest('hex').slice(0, 12);
app.setPath('userData', join(app.getPath('appData'), 'Sidewinder', profile));

declarePages();
if (app.requestSingleInstanceLock({ paths })) void start();
else app.quit();
