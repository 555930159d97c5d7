import type { BrowserWindow } from 'electron';
import { games } from '../../src-core/games';
import { serveHost, type Transport } from '../../src-core/host/transport';
import { Library } from '../library/library';
import { serveDisplay } from './desktop-display';
import { serveDesktopFiles } from './desktop-files';

/** All that the page can ask for. It brings every game's rules with it, so it loads while the page does. */
export function startServices(window: BrowserWindow, library: string): Transport {
  serveDesktopFiles(window);
  serveDisplay(window);
  const host = new Library(library, games);
  host.readAhead();
  return serveHost(host);
}
