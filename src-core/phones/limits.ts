/** The longest message that a phone sends, which is one part of a photo. */
export const MOST_MESSAGE_BYTES = 256 * 1024;

/** Before base64, which adds a third. */
export const PHOTO_PART_BYTES = 180 * 1024;
export const MOST_PHOTO_BYTES = 12 * 1024 * 1024;
export const PHOTO_TOO_BIG = 'That photo is over 12 MB.';

/** How often a phone checks that the laptop is still there. */
export const HEARTBEAT_MS = 2000;
