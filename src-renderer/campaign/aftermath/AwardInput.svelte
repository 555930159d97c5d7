<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Award } from '../../../src-core/campaign/aftermath-awards';
  import AmountInput from '../AmountInput.svelte';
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
    <button class="quiet" aria-label="Reset {label}" title="Back to the rules’ amount" onclick={() => set(null)}>
      <RotateCcw />
    </button>
  {/if}
  <AmountInput {label} {unit} amount={award.amount} oncommit={set} />
</div>

<style>
  div {
    justify-content: flex-end;
  }
</style>
