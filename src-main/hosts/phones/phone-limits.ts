import { MOST_MESSAGE_BYTES } from '../../../src-core/phones/limits';
import { BYTES_PER_MEGABYTE } from '../../../src-core/reading/limits';

/** Every limit on what a phone may ask. The table in docs/security.md states them. */
export const phoneLimits = {
  /** A browser opens up to six to load the page. */
  connections: 256,
  connectionsPerDevice: 32,
  sockets: 48,
  socketsPerDevice: 16,
  requests: { burst: 400, perSecond: 20 },
  headerBytes: 8192,
  /** To send a request's headers, and for the laptop to accept a token. */
  greetingMs: 10_000,
  /** Being fetched or sent at once. The rest wait. */
  picturesAtOnce: 4,
  messageBytes: MOST_MESSAGE_BYTES,
  messages: { burst: 300, perSecond: 50 },
  bytes: { burst: 40 * BYTES_PER_MEGABYTE, perSecond: BYTES_PER_MEGABYTE / 2 },
  unsentBytes: 64 * BYTES_PER_MEGABYTE,
  /** A socket that is silent from one ping to the next is closed. */
  pingMs: 15_000,
};

export type PhoneLimits = typeof phoneLimits;
