export const ALERT_PREFIX = 'Alert shown: ';

/**
 * Runs in a page before its own scripts, from its source text, so it can use nothing else in this file. Every seed and
 * id that the app makes comes from `crypto.randomUUID`, which here counts instead. Each alert is told to the console.
 */
function hook(launch: number, prefix: string) {
  crypto.randomUUID = () => {
    // Kept across reloads, and scattered, because the app keeps only the first few digits.
    sessionStorage.ids = Number(sessionStorage.ids ?? launch * 100_000) + 1;
    const digits = (Math.imul(sessionStorage.ids, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    return `${digits}-0000-4000-8000-000000000000`;
  };
  const told = new WeakMap<Element, string>();
  new MutationObserver(() => {
    for (const alert of document.querySelectorAll('[role=alert]')) {
      const text = alert.textContent.replace(/\s+/g, ' ').trim();
      if (text && told.get(alert) !== text) console.info(prefix + text);
      told.set(alert, text);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** A function's source. Each launch on one library needs a number of its own, so that its ids are new. */
export function pageHook(launch: number): string {
  return `() => (${hook})(${launch}, ${JSON.stringify(ALERT_PREFIX)})`;
}
