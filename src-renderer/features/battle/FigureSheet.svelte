<script lang="ts">
  import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
  import { moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
  import { conditionsOf } from '../../../src-core/games/skedaddle/flow/reminders';
  import { showLimit } from '../../ui/units.svelte';
  import TraitNames from '../characters/TraitNames.svelte';
  import ConditionName from './ConditionName.svelte';
  import StatDice from './StatDice.svelte';
  import WeaponList from './WeaponList.svelte';

  const { battle, figure }: { battle: Battle; figure: Figure } = $props();

  const conditions = $derived(conditionsOf(battle, figure));
</script>

<StatDice stats={figure.stats} />
<WeaponList rules={battle.rules} {figure} />
<p class="row traits">
  <strong class="grow"><TraitNames rules={battle.rules} traits={figure.traits} /></strong>
  <span>Move {showLimit(moveInchesOf(battle, figure))}</span>
</p>
{#if conditions.length > 0}
  <ul class="row wrap conditions">
    {#each conditions as condition (condition)}<li class="tag truncate">
        <ConditionName {battle} {figure} name={condition} />
      </li>{/each}
  </ul>
{/if}

<style>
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
