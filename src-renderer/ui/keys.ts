import { tinykeys } from 'tinykeys';

function fieldUses({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=checkbox], [type=radio]')) return key === ' ' || key.startsWith('Arrow');
  if (target.matches('select') && (ctrlKey || metaKey)) return false;
  if (target.matches('input, select')) return key !== 'Enter' && key !== 'Escape';
  return target.matches('textarea');
}

export function keysAreResting(event: KeyboardEvent): boolean {
  return fieldUses(event) || document.querySelector('dialog[open]') !== null;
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
