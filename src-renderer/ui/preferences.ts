const COOKIE_PREFIX = 'sidewinder-';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** A choice that belongs to this computer, not to a campaign. */
export function preference(name: string): string | undefined {
  const start = `${COOKIE_PREFIX}${name}=`;
  const cookie = (): string | undefined => document.cookie.split('; ').find((pair) => pair.startsWith(start));
  return localStorage.getItem(name) ?? (isServed() ? cookie()?.slice(start.length) : undefined);
}

export function rememberPreference(name: string, word: string): void {
  localStorage.setItem(name, word);
  if (isServed()) {
    document.cookie = `${COOKIE_PREFIX}${name}=${word}; path=/; max-age=${COOKIE_SECONDS}; samesite=strict`;
  }
}

/** The web host has a new port, and so an empty `localStorage`, at each launch. Cookies ignore the port. */
function isServed(): boolean {
  return location.protocol === 'http:';
}
