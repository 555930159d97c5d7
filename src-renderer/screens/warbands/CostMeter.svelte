<script lang="ts">
  import { counted } from '../../../src-core/words';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { totalCents } from '../../../src-core/games/skedaddle/posse/prices';
  import { formatCents } from '../../../src-core/reading/money';
  import type { Warband } from '../../../src-core/games/skedaddle/state/warband';

  const { rules, warband }: { rules: RuleSet; warband: Warband } = $props();

  const { members, budgetCents } = $derived(warband);
  const spentCents = $derived(totalCents(rules, members));
  const isOver = $derived(budgetCents !== null && spentCents > budgetCents);
</script>

<div class={['cost', { over: isOver }]} role="status" aria-label="Cost">
  <p class="row">
    <span class="grow soft truncate">
      {counted(members.length, 'character')}
      {#if budgetCents !== null}
        · {formatCents(Math.abs(budgetCents - spentCents))} {isOver ? 'over' : 'left'}
      {/if}
    </span>
    <strong class="display">{formatCents(spentCents)}</strong>
  </p>
  <div class="track" style:visibility={budgetCents === null ? 'hidden' : null}>
    <div style:width="{isOver ? 100 : (100 * spentCents) / (budgetCents || 1)}%"></div>
  </div>
</div>

<style>
  .cost {
    --fill: var(--good);
    padding-left: 0.6rem;
  }
  .over {
    --fill: var(--bad);
    color: var(--bad);
  }
  p {
    align-items: baseline;
  }
  strong {
    font-size: 1.5rem;
  }
  .track {
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--raised);
  }
  .track div {
    height: 100%;
    background: var(--fill);
  }
</style>
