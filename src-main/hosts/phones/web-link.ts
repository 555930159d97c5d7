import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { FromRelay } from '../../../src-core/host/phone-relay';
import { Relay } from './relay';

export type Upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer) => void;

/** Joins a tab of the web host to the relay. The latest tab has the phones, and they stop when it goes. */
export function webLink(pageFolder: string, port: number): Upgrade {
  const upgrader = new WebSocketServer({ noServer: true });
  let tab: WebSocket | undefined;
  const relay = new Relay(pageFolder, port, (json) => tab?.send(json));
  return (request, stream, head) =>
    upgrader.handleUpgrade(request, stream, head, (socket) => {
      tab?.send(JSON.stringify({ type: 'replaced' } satisfies FromRelay));
      tab?.close();
      tab = socket;
      void relay.stop();
      socket.on('message', (json: Buffer) => socket === tab && void relay.receive(json.toString()));
      socket.on('error', () => socket.terminate());
      socket.once('close', () => socket === tab && void relay.stop());
    });
}
