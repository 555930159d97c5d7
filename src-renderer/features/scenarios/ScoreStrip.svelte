<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { allianceTotals } from '../../../src-core/games/skedaddle/scenario/score';
  import { allianceOf } from '../../../src-core/games/skedaddle/state/alliances';
  import { progressText, stakesText } from '../../../src-core/games/skedaddle/scenario/standing';

  /** With no `onopen`, it is only for looking at. */
  const { battle, onopen }: { battle: Battle; onopen?: () => void } = $props();

  const totals = $derived(allianceTotals(battle));
  const stakes = $derived(stakesText(battle));
</script>

{#if battle.scenario}
  <section aria-label="Score">
    <button disabled={!onopen} title="Objectives and score (Z)" aria-keyshortcuts="Z" onclick={onopen}>
      <span class="row">
        <strong class="grow truncate">{battle.scenario.terms.name}</strong>
        <span class="soft progress">{progressText(battle)}</span>
      </span>
      <span class={['totals', { many: totals.length > 4 }]}>
        {#each totals as { id, name, total } (id)}
          {const allies = $derived(allianceOf(battle, id))}
          <span class="total" title={name} style:color="var(--side-{allies[0]?.colour}-text)">
            <span class="truncate">{allies[0]?.name}</span>
            {#if allies.length > 1}<span class="allies">+{allies.length - 1}</span>{/if}
            <span class="points">{total}</span>
          </span>
        {/each}
      </span>
      {#if stakes}<span class="soft stakes truncate" title={stakes}>{stakes}</span>{/if}
    </button>
  </section>
{:else if onopen && battle.turn === 0}
  <button class="choose" aria-keyshortcuts="Z" onclick={onopen}>
    <Flag /> Choose a scenario <kbd aria-hidden="true">Z</kbd>
  </button>
{/if}

<style>
  section button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0.25rem 0.6rem;
    font-weight: 500;
    text-align: left;
    opacity: 1;
  }
  .progress {
    font-size: 0.85rem;
  }
  .stakes {
    font-size: 0.8rem;
  }
  .totals {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 1rem;
  }
  .total {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
  }
  .total:nth-child(even) {
    justify-content: flex-end;
  }
  .points {
    font-size: 1.5rem;
    font-weight: 800;
    line-height: 1.05;
  }
  .allies {
    flex: none;
    font-size: 0.8rem;
  }
  .many .points {
    font-size: 1.1rem;
  }
  .choose {
    padding-block: 0.25rem;
  }
</style>
