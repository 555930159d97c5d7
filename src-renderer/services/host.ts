import type { DesktopBridge } from '../../src-core/host/desktop-bridge';
import { connectHost, type HostReply, type Transport } from '../../src-core/host/transport';
import { webAddress } from './web-address.svelte';

declare global {
  interface Window {
    /** Set by Electron's preload script, and absent in a browser. */
    desktop?: DesktopBridge;
  }
}

const STOPPED =
  'Sidewinder is no longer running in its terminal. Start it again and open its new address in another tab. Keep this tab open: it will then catch up.';
const RESTARTED =
  'Sidewinder has been started again. Open its new address in another tab. Keep this tab open: it will then catch up.';

async function webTransport(call: string, input: unknown): Promise<HostReply> {
  // A reload must not cut off a seat's saving. Browsers allow this only for small bodies, so games cannot use it.
  const request = { method: 'POST', body: JSON.stringify(input), keepalive: call === 'savePhoneSettings' };
  const response = await fetch(`${webAddress.current}host/${call}`, request).catch(() => null);
  if (!response) return { ok: false, message: STOPPED, remedy: 'player' };
  if (response.ok) return response.json();
  return {
    ok: false,
    message: response.status === 403 ? RESTARTED : await response.text(),
    remedy: 'player',
  };
}

function desktopTransport(desktop: DesktopBridge): Transport {
  return async (call, input) => JSON.parse(await desktop.callHost(call, JSON.stringify(input))) as HostReply;
}

export const host = connectHost(window.desktop ? desktopTransport(window.desktop) : webTransport);
