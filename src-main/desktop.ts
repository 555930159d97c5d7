import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Command } from 'commander';
import { app } from 'electron';
import { answerPage } from './hosts/desktop-confine';
import { setMenu } from './hosts/desktop-menu';
import { declarePages, scriptsServed, servePages } from './hosts/desktop-pages';
import { openWindow } from './hosts/desktop-window';
import { HandedFiles } from './hosts/handed-files';
import { filesNamed, libraryOption, WINDOW_OPEN_LINE } from './launch-options';

// Chromium's own switches share this command line.
const commandLine = new Command()
  .addOption(libraryOption())
  .allowUnknownOption()
  .allowExcessArguments()
  .parse(process.argv.slice(1), { from: 'user' });
const { library } = commandLine.opts<{ library: string }>();
const paths = filesNamed(commandLine.args, process.defaultApp === true);
const files = new HandedFiles();

async function start(): Promise<void> {
  await app.whenReady();
  servePages(join(import.meta.dirname, '..'));
  setMenu(() => window, library, files);
  const window = openWindow(join(import.meta.dirname, '..', 'preload', 'preload.cjs'));
  files.serve(window);
  files.open(paths);
  // Loading them any sooner would hold up the page, which needs this thread until it has its scripts.
  const services = scriptsServed(window)
    .then(() => import('./hosts/desktop-services'))
    .then(({ startServices }) => startServices(window, library));
  answerPage(window, 'host', async (call: unknown, inputJson: unknown) =>
    JSON.stringify(await (await services)(String(call), JSON.parse(String(inputJson)))),
  );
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
