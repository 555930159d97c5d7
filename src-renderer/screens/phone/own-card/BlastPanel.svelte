<script lang="ts">
  import { findNamed } from '../../../../src-core/reading/names';
  import { plainTitleOf } from '../../../../src-core/table/terrain-naming';
  import { blastCandidates } from '../../../../src-core/games/skedaddle/actions/dynamite';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import { wreckableBuildings } from '../../../../src-core/games/skedaddle/rules/building-damage';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { nameOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import { showLimit } from '../../../ui/units.svelte';

  const { battle, onsend }: { battle: Battle; onsend: (command: BattleCommand) => void } = $props();

  const weapon = $derived(findNamed(battle.rules.weapons, battle.pendingBlast?.weaponName ?? ''));
  const things = $derived([
    ...blastCandidates(battle).map((id) => ({ id, name: nameOf(battle, id) })),
    ...wreckableBuildings(battle).map((building) => ({ id: building.id, name: plainTitleOf(building) })),
  ]);
  let caughtIds = $state<string[]>([]);
</script>

<div class="body">
  <h2>Who is caught in the {weapon ? `${showLimit(weapon.blastInches)} blast` : 'blast'}?</h2>
  <div class="things">
    {#each things as { id, name } (id)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={caughtIds} /><span class="truncate">{name}</span>
      </label>
    {/each}
  </div>
</div>
<div class="ends">
  <button class="primary" onclick={() => onsend({ type: 'resolve-blast', caughtIds: [...caughtIds] })}>
    {caughtIds.length > 0 ? 'Set it off' : 'Nobody is caught'}
  </button>
</div>

<style>
  .things {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  label {
    min-height: 2.75rem;
  }
</style>
