<script lang="ts">
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import { STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
  import { showLimit } from '../../ui/units.svelte';
  import WeaponList from './WeaponList.svelte';

  const { battle, figure }: { battle: Battle; figure: Figure } = $props();

  const conditions = $derived(conditionsOf(battle, figure));
</script>

<dl class="stats">
  {#each STATS as stat (stat)}
    <div title={STAT_NAMES[stat]}>
      <dt>{stat === 'marksmanship' ? 'Shoot' : STAT_NAMES[stat]}</dt>
      <dd>D{figure.stats[stat]}</dd>
    </div>
  {/each}
</dl>
<WeaponList rules={battle.rules} {figure} />
<p class="row traits">
  <strong class="grow">{figure.traits.join(', ')}</strong>
  <span>Move {showLimit(moveInchesOf(battle, figure))}</span>
</p>
{#if conditions.length > 0}
  <ul class="row wrap conditions">
    {#each conditions as condition (condition)}<li class="tag">{condition}</li>{/each}
  </ul>
{/if}

<style>
  .stats {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;
    margin: 0.15rem 0;
  }
  .stats div {
    display: flex;
    flex-direction: column-reverse;
    padding: 0.25rem 0;
    border-radius: 0.4rem;
    background: var(--parchment-shade);
    text-align: center;
  }
  dt {
    font-size: 0.76rem;
  }
  dd {
    font-size: 1.25rem;
    font-weight: 750;
    line-height: 1.15;
  }
  .traits {
    align-items: baseline;
    margin-top: auto;
  }
  .conditions {
    gap: 0.2rem;
  }
  .tag {
    background: var(--ink);
    color: var(--parchment);
    font-size: 0.85rem;
  }
</style>
