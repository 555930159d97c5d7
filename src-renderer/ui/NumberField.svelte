<script lang="ts">
  import { clamp } from '../../src-core/numbers';
  import { commitOnEscape } from './commit-on-escape';

  interface Props {
    label: string;
    /** NaN leaves the field blank. */
    value: number;
    min: number;
    max: number;
    hideLabel?: boolean;
    /** Called on Enter, on Esc or on leaving the field, with a number held between `min` and `max`. */
    oncommit: (value: number) => void;
  }

  const { label, value, min, max, hideLabel = false, oncommit }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = clamp(input.valueAsNumber, min, max);
    if (!Number.isNaN(typed) && typed !== value) oncommit(typed);
    input.valueAsNumber = value;
  }
</script>

<label class="field">
  <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
  <input
    type="number"
    step="any"
    value={Number.isNaN(value) ? '' : value}
    {min}
    {max}
    onchange={commit}
    onkeydown={commitOnEscape}
  />
</label>

<style>
  input {
    width: 100%;
  }
</style>
