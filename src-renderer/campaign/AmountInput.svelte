<script lang="ts">
  interface Props {
    label: string;
    /** Money is held in cents and shown in dollars. */
    unit: 'cents' | 'experience';
    amount: number;
    oncommit: (amount: number) => void;
  }

  const { label, unit, amount, oncommit }: Props = $props();
  const decimals = $derived(unit === 'cents' ? 2 : 0);
  const shown = $derived((amount / 10 ** decimals).toFixed(decimals));

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = Math.round(input.valueAsNumber * 10 ** decimals);
    if (!Number.isNaN(typed) && typed !== amount) oncommit(typed);
    // An amount that is refused must not stay on show.
    input.value = shown;
  }
</script>

<span>
  {unit === 'cents' ? '$' : ''}
  <input type="number" step="any" class={unit} aria-label={label} value={shown} onchange={commit} />
</span>

<style>
  span {
    white-space: nowrap;
  }
  input {
    width: 4rem;
    padding-block: 0.2rem;
    text-align: right;
  }
  .cents {
    width: 6.4rem;
  }
</style>
