import { boundTo } from './key-reader';

export const TEXT_FIELD =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';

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

type Bindings = Record<string, (event: KeyboardEvent) => void>;

/** Runs what the key is bound to, and says whether there was anything. */
export function answerKey(bindings: Bindings, event: KeyboardEvent): boolean {
  const answer = boundTo(bindings, event);
  if (!answer) return false;
  event.preventDefault();
  answer(event);
  return true;
}

/** Binds a screen's keys, which rest while a dialog is open or a field is being typed in. Returns the unbinder. */
export function bindKeys(bindings: Bindings): () => void {
  const listener = (event: KeyboardEvent): void => void (keysAreResting(event) || answerKey(bindings, event));
  window.addEventListener('keydown', listener);
  return () => window.removeEventListener('keydown', listener);
}
