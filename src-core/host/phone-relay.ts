import { z } from 'zod';

export type NetworkKind = 'wifi' | 'network' | 'virtual' | 'vpn' | 'unconnected' | 'loopback';

export interface NetworkAddress {
  address: string;
  /** The system's name for it. */
  adapter: string;
  kind: NetworkKind;
}

const connectionId = z.string();

/** All that the laptop's page may ask of the phone server. */
export const toRelaySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('list-addresses') }),
  /** Port 0 is the library's usual one. It takes another if the port is in use. */
  z.object({ type: z.literal('listen'), address: z.string(), port: z.int().min(0).max(65_535) }),
  z.object({ type: z.literal('stop') }),
  /** Nothing that a connection sends is passed on until the page has accepted its token. */
  z.object({ type: z.literal('admit'), connectionId }),
  z.object({ type: z.literal('send'), connectionId, text: z.string() }),
  z.object({ type: z.literal('drop'), connectionId, code: z.int().min(4000).max(4999).optional() }),
  z.object({ type: z.literal('picture'), requestId: z.string(), dataUrl: z.string().nullable() }),
]);

export type ToRelay = z.infer<typeof toRelaySchema>;

export type FromRelay =
  | { type: 'addresses'; addresses: NetworkAddress[] }
  | { type: 'listening'; address: string; port: number }
  | { type: 'failed'; message: string }
  /** Another tab has taken the phones over. */
  | { type: 'replaced' }
  | { type: 'wants-picture'; requestId: string; name: string; token: string }
  | { type: 'connected'; connectionId: string; token: string }
  | { type: 'received'; connectionId: string; text: string }
  | { type: 'disconnected'; connectionId: string };
