<script lang="ts">
  import { readCents } from '../../src-core/reading/cells';
  import { formatCents } from '../../src-core/reading/money';
  import { commitOnEscape } from './commit-on-escape';

  interface Props {
    label: string;
    cents: number | null;
    placeholder?: string;
    hideLabel?: boolean;
    /** Called on Enter, on Esc or on leaving the field, with null if it was emptied. */
    oncommit: (cents: number | null) => void;
  }

  const { label, cents, placeholder, hideLabel = false, oncommit }: Props = $props();
  const shown = $derived(cents === null ? '' : formatCents(cents));

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const text = input.value.trim();
    try {
      const typed = text === '' ? null : readCents({ text, place: label });
      if (typed !== cents) oncommit(typed);
    } catch (error) {
      input.setCustomValidity((error as Error).message);
      input.reportValidity();
    }
    input.value = shown;
  }
</script>

<label class="field">
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
  <input
    inputmode="decimal"
    value={shown}
    {placeholder}
    onchange={commit}
    onkeydown={commitOnEscape}
    oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
  />
</label>

<style>
  input {
    width: 100%;
  }
  input::placeholder {
    color: var(--text-soft);
    font-style: italic;
  }
</style>
