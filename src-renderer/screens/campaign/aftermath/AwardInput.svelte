<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { MAX_EXPERIENCE } from '../../../../src-core/campaign/careers';
  import type { Award } from '../../../../src-core/campaign/aftermath-awards';
  import MoneyField from '../../../ui/MoneyField.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import type { StepProps } from '../orders';

  interface Props extends Pick<StepProps, 'give'> {
    award: Award;
    label?: string;
    unit?: 'cents' | 'experience';
  }

  const { award, label = award.reason, unit = 'cents', give }: Props = $props();

  function set(amount: number | null): void {
    give({ type: 'set-amount', key: award.key, amount });
  }
</script>

<div class="row">
  {#if award.amount !== award.ruledAmount}
    <button
      class="quiet"
      aria-label="Reset {label}"
      title="Back to the rules’ amount"
      onclick={() => set(null)}
    >
      <RotateCcw />
    </button>
  {/if}
  <div class={unit}>
    {#if unit === 'cents'}<MoneyField
        {label}
        hideLabel
        cents={award.amount}
        oncommit={set}
      />{:else}<NumberField
        {label}
        hideLabel
        value={award.amount}
        min={0}
        max={MAX_EXPERIENCE}
        oncommit={(typed) => set(Math.round(typed))}
      />{/if}
  </div>
</div>

<style>
  .row {
    justify-content: flex-end;
  }
  .row :global(input) {
    padding-block: 0.2rem;
    text-align: right;
  }
  .cents {
    width: 6.5rem;
  }
  .experience {
    width: 3.8rem;
  }
</style>
