<script lang="ts">
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import { receiveFile } from '../../ui/receive-file.svelte';

  const { session }: { session: BattleSession } = $props();

  let file = $state.raw<File | null>(null);

  receiveFile(
    () => navigation.tableFile('map'),
    (opened) => (file = opened),
  );
</script>

{#if file}
  {#await import('./MapImportDialog.svelte') then { default: MapImportDialog }}
    <MapImportDialog {session} {file} onclose={() => (file = null)} />
  {/await}
{/if}
