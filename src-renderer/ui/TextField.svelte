<script lang="ts">
  import { commitOnEscape } from './commit-on-escape';

  interface Props {
    label: string;
    value: string;
    maxLength?: number;
    hideLabel?: boolean;
    /** Called on Enter, on Esc or on leaving the field. */
    oncommit: (text: string) => void;
  }

  const { label, value, maxLength, hideLabel = false, oncommit }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const text = input.value.trim();
    if (text !== value) oncommit(text);
    // Text that is refused must not stay on show.
    input.value = value;
  }
</script>

<label class="field">
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
  <input {value} maxlength={maxLength} onchange={commit} onkeydown={commitOnEscape} />
</label>
