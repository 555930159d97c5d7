import { keysAreResting } from '../ui/keys';

/** Gives a prompt first refusal of plain keys, ahead of the screen's own. Returns the unbinder. */
export function captureKeys(take: (event: KeyboardEvent) => boolean): () => void {
  const listener = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || keysAreResting(event) || !take(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', listener, true);
  return () => window.removeEventListener('keydown', listener, true);
}
