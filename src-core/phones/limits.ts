/** The longest message that a phone may send. */
export const MOST_MESSAGE_BYTES = 256 * 1024;

/** Small enough to cross a poor network between heartbeats. */
export const PHOTO_PART_BYTES = 64 * 1024;
export const MOST_PHOTO_BYTES = 12 * 1024 * 1024;
export const PHOTO_TOO_BIG = 'That photo is over 12 MB.';

/** How often a phone checks that the laptop is still there. */
export const HEARTBEAT_MS = 2000;
