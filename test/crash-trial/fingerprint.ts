import { createHash } from 'node:crypto';

const withSortedKeys = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Names a moment of a game: its state, its place in its history, and every step's label. */
export function fingerprint({ state, cursor, entries }) {
  const text = JSON.stringify([state, cursor, entries.map(({ label }) => label)], withSortedKeys);
  return createHash('sha1').update(text).digest('hex');
}
