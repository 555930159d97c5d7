<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import { hasOtherResult } from '../../../../src-core/campaign/aftermath-result';
  import { resultText } from '../../../../src-core/games/skedaddle/flow/result';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { app } from '../../../services/app-state.svelte';
  import type { StepProps } from '../orders';

  const { aftermath, battle, give }: Omit<StepProps, 'campaign'> & { battle: Battle } = $props();
  const isPaid = $derived(aftermath.status !== 'open');
</script>

{#if !battle.result || hasOtherResult(aftermath, battle)}
  <div class="panel row" role="status" aria-label="Result">
    <Warning />
    {#if battle.result}
      <p class="grow">
        The battle’s result is not the one {isPaid ? 'that was paid' : 'shown here'}.
        <strong>{resultText(battle)}.</strong>
      </p>
      <button onclick={() => give({ type: 'take-result' })}>
        {isPaid ? 'Correct the pay and standings' : 'Take that result'}
      </button>
    {:else}
      <p class="grow">This battle is being fought again. Come back here when it ends.</p>
      <button onclick={() => app.openGame({ campaign: app.campaignId, id: aftermath.battleId })}>
        Resume
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    border: 1px solid var(--accent);
  }
</style>
