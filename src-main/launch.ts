import type { Server } from 'node:http';
import { join } from 'node:path';
import { games } from '../src-core/formats/savable-games';
import { serveHost } from '../src-core/host/transport';
import { askForDocuments, defaultLibrary } from './default-library';
import { runDesktop } from './hosts/electron-launcher';
import { backUpOnStopSignal } from './hosts/last-backup';
import { phonePortFor, portFor } from './hosts/usual-ports';
import { startWebHost } from './hosts/web-host';
import { Library } from './library/library';
import { lockLibrary } from './library/library-lock';

export interface LaunchOptions {
  /** Left out, whichever host runs asks the system for Documents. */
  library?: string;
  web?: boolean;
  file?: string;
}

/** Opens the app in Electron or, failing that, serves it to a browser and returns the server. */
export async function launch(
  packageFolder: string,
  { library, web, file }: LaunchOptions,
): Promise<Server | null> {
  if (!web) {
    const run = await runDesktop(packageFolder, library, file);
    if (run.started) {
      process.exitCode = run.exitCode;
      return null;
    }
    console.error(`Electron cannot start here (${run.reason}), so Sidewinder will run in your browser.`);
    if (run.remedy) console.error(run.remedy);
  }
  const root = library ?? defaultLibrary(askForDocuments);
  const unlock = await lockLibrary(root);
  const answer = serveHost(new Library(root, games));
  const { url, server } = await startWebHost(
    join(packageFolder, 'out', 'renderer'),
    answer,
    portFor(root),
    phonePortFor(root),
  );
  server.once(
    'close',
    backUpOnStopSignal(() => answer('backUpOpenGames', {})),
  );
  server.once('close', unlock);
  console.log(`Sidewinder is at ${url} (Ctrl+C stops it)`);
  if (file) console.log(`To open ${file}, drop it on that page.`);
  return server;
}
