import type { BrowserWindow } from 'electron';
import { games } from '../../src-core/formats/savable-games';
import { serveHost, type Transport } from '../../src-core/host/transport';
import { Library } from '../library/library';
import { serveDisplay } from './desktop-display';
import { serveDesktopFiles } from './desktop-files';
import { waitForLibrary } from './desktop-lock';
import { recoverFromCrashes } from './desktop-recovery';

/** All that the page can ask for. It brings every game's rules with it, so it loads while the page does. */
export async function startServices(window: BrowserWindow, library: string): Promise<Transport> {
  serveDesktopFiles(window);
  serveDisplay(window);
  recoverFromCrashes(window);
  await waitForLibrary(window, library);
  const host = new Library(library, games);
  host.readAhead();
  return serveHost(host);
}
