import type { FromRelay, ToRelay } from '../../src-core/host/phone-relay';
import { webAddress } from './web-address.svelte';

export type TellRelay = (message: ToRelay) => void;

/** Joins this page to the phone server. `onlost` is for the web host, which can stop while the page stays. */
export function linkToRelay(hear: (message: FromRelay) => void, onlost: () => void): TellRelay {
  const read = (json: string): void => hear(JSON.parse(json) as FromRelay);
  const { desktop } = window;
  if (desktop) {
    desktop.onRelay(read);
    return (message) => void desktop.tellRelay(JSON.stringify(message));
  }
  const socket = new WebSocket(`${webAddress.current.replace(/^http/, 'ws')}phones`);
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  socket.onmessage = ({ data }: MessageEvent<string>) => read(data);
  socket.onclose = onlost;
  return (message) =>
    void opened.then(() => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)));
}
