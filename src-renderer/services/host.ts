import type { DesktopBridge } from '../../src-core/host/desktop-bridge';
import { connectHost, type HostReply, type Transport } from '../../src-core/host/transport';

declare global {
  interface Window {
    /** Set by Electron's preload script, and absent in a browser. */
    desktop?: DesktopBridge;
  }
}

async function webTransport(call: string, input: unknown): Promise<HostReply> {
  const response = await fetch(`host/${call}`, { method: 'POST', body: JSON.stringify(input) }).catch(
    () => null,
  );
  if (!response) return { ok: false, message: 'Sidewinder is no longer running in its terminal.' };
  return response.ok ? response.json() : { ok: false, message: await response.text() };
}

function desktopTransport(desktop: DesktopBridge): Transport {
  return async (call, input) => JSON.parse(await desktop.callHost(call, JSON.stringify(input))) as HostReply;
}

export const host = connectHost(window.desktop ? desktopTransport(window.desktop) : webTransport);
