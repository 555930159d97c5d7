<script lang="ts">
  import type { TerrainPiece } from '../../../../src-core/table/terrain';
  import { damageText, withDamage } from '../../../../src-core/table/terrain-damage';
  import { plainTitleOf } from '../../../../src-core/table/terrain-naming';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  const { session }: { session: BattleSession } = $props();

  const buildings = $derived(session.state.table.terrain.filter(({ damage }) => damage));

  function setTaken(building: TerrainPiece, points: number, taken: number): void {
    const changed = withDamage(building, points, taken);
    const label = `By hand: ${plainTitleOf(building)}, ${damageText(changed)}`;
    session.run({ type: 'edit-table', label, put: [changed] });
  }
</script>

{#if buildings.length > 0}
  <h3 class="eyebrow">Damage to buildings</h3>
  {#each buildings as building (building.id)}
    {const { points, taken } = $derived(building.damage ?? { points: 0, taken: 0 })}
    <div class="row">
      <Stepper
        label="points of damage to {plainTitleOf(building)}"
        value={taken}
        max={points}
        onstep={(next) => setTaken(building, points, next)}
      />
      <span class="grow truncate">{plainTitleOf(building)}: {damageText(building)}</span>
    </div>
  {/each}
{/if}
