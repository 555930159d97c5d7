<script lang="ts">
  import { MAP_ENDINGS } from '../../../../src-core/formats/map-name';
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import FileButton from '../../../ui/FileButton.svelte';

  const { session }: { session: BattleSession } = $props();

  let file = $state.raw<File | null>(null);
</script>

<FileButton accept={MAP_ENDINGS.join()} onfile={(picked) => (file = picked)}>Import a VTT map…</FileButton>
{#if file}
  {#await import('../../../features/map-import/MapImportDialog.svelte') then { default: MapImportDialog }}
    <MapImportDialog {session} {file} onclose={() => (file = null)} />
  {/await}
{/if}
