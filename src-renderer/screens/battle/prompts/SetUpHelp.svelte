<script lang="ts">
  import { figuresOutOfZone } from '../../../../src-core/games/skedaddle/turn/deployment-zones';
  import { owesBuildingRolls } from '../../../../src-core/games/skedaddle/scenario/building-rolls';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const { battle, session } = $derived(controls);
  const { backdrop, terrain } = $derived(battle.table);
  const isUntraced = $derived(battle.mapped && backdrop && terrain.every(({ kind }) => kind === 'objective'));

  function deploy(kind: 'edges' | 'buildings'): void {
    session.run({ type: 'deploy', deployment: { kind } });
  }
</script>

{#if isUntraced}
  <button
    class="primary"
    title="Until they are traced, the buildings in the picture block nothing"
    onclick={() => controls.switchTerrainMode()}
  >
    Trace the terrain
  </button>
{:else if owesBuildingRolls(battle)}
  <button class="primary" onclick={() => deploy('buildings')}>Roll for buildings</button>
{:else if battle.deployment.kind === 'edges' && figuresOutOfZone(battle).length > 0}
  <button onclick={() => deploy('edges')}>Line up again</button>
{/if}

<style>
  button {
    flex: none;
  }
</style>
