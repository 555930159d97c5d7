import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import { answerPage } from './desktop-confine';
import type { Relay } from './phones/relay';

async function startRelay({ webContents: page }: BrowserWindow, builtFolder: string): Promise<Relay> {
  const { Relay } = await import('./phones/relay');
  const relay = new Relay(join(builtFolder, 'phone'), (json) => {
    if (!page.isDestroyed()) page.send('from-relay', json);
  });
  // The battle is in the page, so without it there is nothing to relay.
  page.on('did-navigate', () => void relay.stop());
  page.on('render-process-gone', () => void relay.stop());
  return relay;
}

export function servePhones(window: BrowserWindow, builtFolder: string): void {
  let relay: Promise<Relay> | undefined;
  answerPage(window, 'to-relay', async (json: unknown) =>
    (await (relay ??= startRelay(window, builtFolder))).receive(String(json)),
  );
}
