import { tinykeys } from 'tinykeys';

export function keysAreResting({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest('input, select, textarea') !== null;
  return isTyping || document.querySelector('dialog[open]') !== null;
}

/** Binds a screen's keys, which rest while a dialog is open or a field is being typed in. Returns the unbinder. */
export function bindKeys(bindings: Record<string, (event: KeyboardEvent) => void>): () => void {
  const guarded = Object.entries(bindings).map(([keys, handle]) => [
    keys,
    (event: KeyboardEvent): void => {
      if (keysAreResting(event)) return;
      event.preventDefault();
      handle(event);
    },
  ]);
  return tinykeys(window, Object.fromEntries(guarded));
}
