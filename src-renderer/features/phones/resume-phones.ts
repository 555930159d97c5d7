import { host } from '../../services/host';

/** Long enough for a lunch break with the lid shut. Next week, on another network, nothing listens unasked. */
const LONGEST_BREAK_MS = 12 * 60 * 60 * 1000;

function whenShown(): Promise<unknown> {
  return new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

/** Turns the phones on again if they were on when the app last ran. Otherwise it loads nothing. */
export async function resumePhones(): Promise<void> {
  // A forgotten tab that reloads must not take them from the one in use.
  if (!window.desktop && document.hidden) await whenShown();
  const { invitation } = await host.readPhoneSettings({}).catch(() => ({ invitation: null }));
  if (!invitation || Date.now() - Date.parse(invitation.usedAt) > LONGEST_BREAK_MS) return;
  (await import('./phones.svelte')).phones.start(invitation);
}
