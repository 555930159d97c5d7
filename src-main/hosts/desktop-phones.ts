import type { BrowserWindow } from 'electron';
import { answerPage } from './desktop-confine';
import type { Relay } from './phones/relay';

async function startRelay(
  { webContents: page }: BrowserWindow,
  pageFolder: string,
  port: number,
): Promise<Relay> {
  const { Relay } = await import('./phones/relay');
  const relay = new Relay(pageFolder, port, (json) => {
    if (!page.isDestroyed()) page.send('from-relay', json);
  });
  // The battle is in the page, so without it there is nothing to relay.
  page.on('did-navigate', () => void relay.stop());
  page.on('render-process-gone', () => void relay.stop());
  return relay;
}

export function servePhones(window: BrowserWindow, pageFolder: string, port: number): void {
  let relay: Promise<Relay> | undefined;
  answerPage(window, 'to-relay', async (json: unknown) =>
    (await (relay ??= startRelay(window, pageFolder, port))).receive(String(json)),
  );
}
