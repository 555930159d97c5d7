import ReconnectingSocket, { type Options } from 'partysocket/ws';
import { HEARTBEAT_MS } from './limits';
import { PhoneClient } from './phone-client';

/** The laptop is across the room, so a retry is cheap and a long wait is not. */
const RETRIES: Options = {
  minReconnectionDelay: 500,
  maxReconnectionDelay: 3000,
  connectionTimeout: 4000,
  // The client sends again what still matters; a queue would play stale taps.
  maxEnqueuedMessages: 0,
};

export interface Call {
  client: PhoneClient;
  /** For `visibilitychange`, `pageshow` and `online`. */
  wake(): void;
  /** The laptop gives its reason for hanging up as the close code. */
  onClose(listener: (code: number) => void): void;
  hangUp(): void;
}

/** A client on a real socket to the laptop, which it keeps open. */
export function dial(url: string, token: string, options?: Pick<Options, 'WebSocket'>): Call {
  const socket = new ReconnectingSocket(url, undefined, { ...RETRIES, ...options });
  const client = new PhoneClient(socket, token);
  socket.addEventListener('open', () => client.opened());
  socket.addEventListener('close', () => client.closed());
  socket.addEventListener('message', ({ data }) => client.receive(String(data)));
  const startBeating = (): ReturnType<typeof setInterval> => setInterval(() => client.beat(), HEARTBEAT_MS);
  let heart = startBeating();
  return {
    client,
    wake() {
      // A beat that fell due in the phone's sleep must not cut short the laptop's time to answer.
      clearInterval(heart);
      heart = startBeating();
      client.wake();
    },
    onClose: (listener) => socket.addEventListener('close', ({ code }) => listener(code)),
    hangUp() {
      clearInterval(heart);
      socket.close();
    },
  };
}
