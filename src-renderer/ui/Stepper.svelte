<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { repeatable } from './stray-input';

  interface Props {
    /** What is counted, in the plural: "horses". */
    label: string;
    value: number;
    min?: number;
    max: number;
    show?: (value: number) => string;
    onstep: (value: number) => void;
  }

  const { label, value, min = 0, max, show = String, onstep }: Props = $props();
</script>

<div class="stepper" role="group" aria-label={label} {@attach repeatable()}>
  <button type="button" aria-label="Fewer {label}" disabled={value <= min} onclick={() => onstep(value - 1)}>
    <Minus />
  </button>
  <strong aria-live="polite">{show(value)}</strong>
  <button type="button" aria-label="More {label}" disabled={value >= max} onclick={() => onstep(value + 1)}>
    <Plus />
  </button>
</div>

<style>
  .stepper {
    display: flex;
    flex: none;
    align-items: center;
  }
  button {
    padding: 0.42rem;
  }
  strong {
    min-width: 1.9rem;
    text-align: center;
  }
</style>
