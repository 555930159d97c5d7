<script lang="ts">
  import { isMapName } from '../../src-core/formats/map-name';
  import type { BattleSession } from '../battle/battle-controls.svelte';

  const { session }: { session: BattleSession } = $props();

  let file = $state.raw<File | null>(null);

  /** Captured, so that a map is claimed before anything that takes every file. */
  function claimMap(event: DragEvent): void {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped || !isMapName(dropped.name)) return;
    event.preventDefault();
    file = dropped;
  }
</script>

<svelte:window
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondropcapture={claimMap}
/>

{#if file}
  {#await import('./MapImportDialog.svelte') then { default: MapImportDialog }}
    <MapImportDialog {session} {file} onclose={() => (file = null)} />
  {/await}
{/if}
