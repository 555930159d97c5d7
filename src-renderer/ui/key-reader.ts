/** The parts of a key event that say which key it was. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const PUNCTUATION_BY_PLACE: Record<string, string> = { Comma: ',', Period: '.', Slash: '/' };

/**
 * The key that the player means, on any layout: a lower-case Latin letter, a digit, a mark, or a name such as "Enter".
 * What the key types comes first. Its place counts on the digit row, which AZERTY gives to marks, and in other alphabets.
 */
export function keyOf({ key, code, shiftKey }: KeyPress): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^[ -~]+$/.test(key)) return key;
  if (/^Key[A-Z]$/.test(code)) return code.slice(-1).toLowerCase();
  return (!shiftKey && PUNCTUATION_BY_PLACE[code]) || key;
}

function shortcutFor(key: string, { ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // Whether a digit or a mark needs Shift depends on the layout.
  const isShifted = shiftKey && /^[a-z ]/i.test(key);
  const parts = [(ctrlKey || metaKey) && '$mod', altKey && 'alt', isShifted && 'shift'];
  return [...parts.filter(Boolean), key === ' ' ? 'space' : key.toLowerCase()].join('+');
}

/** What a press is bound to, among shortcuts written as "D", "?", "Space", "Alt+ArrowUp" or "$mod+Shift+Z". */
export function boundTo<Bound>(bindings: Record<string, Bound>, press: KeyPress): Bound | undefined {
  const named = (key: string): Bound | undefined =>
    Object.entries(bindings).find(([name]) => name.toLowerCase() === shortcutFor(key, press))?.[1];
  // AZERTY's 6 is also its only minus.
  return named(keyOf(press)) ?? named(press.key);
}
