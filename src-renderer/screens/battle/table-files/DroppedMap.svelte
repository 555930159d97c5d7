<script lang="ts">
  import type { BattleSession } from '../../../features/battle/battle-controls.svelte';
  import { receiveFile } from '../../../ui/receive-file.svelte';

  const { session, handed }: { session: BattleSession; handed?: File } = $props();

  let file = $state.raw<File | null>(null);

  receiveFile(
    () => handed,
    (opened) => (file = opened),
  );
</script>

{#if file}
  {#await import('../../../features/map-import/MapImportDialog.svelte') then { default: MapImportDialog }}
    <MapImportDialog {session} {file} onclose={() => (file = null)} />
  {/await}
{/if}
