/** Esc may close whatever holds the field, so what was typed is committed first. Leaving a field does that, if it has changed. */
export function commitOnEscape(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { key, isComposing, currentTarget: field } = event;
  if (key !== 'Escape' || isComposing) return;
  field.blur();
  field.focus();
}
