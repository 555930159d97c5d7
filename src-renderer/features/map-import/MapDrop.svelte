<script lang="ts">
  import type { BattleSession } from '../battle/battle-controls.svelte';
  import { receiveFiles } from '../../services/file-inbox.svelte';

  const { session }: { session: BattleSession } = $props();

  let file = $state.raw<File | null>(null);

  receiveFiles('map', (opened) => (file = opened));
</script>

{#if file}
  {#await import('./MapImportDialog.svelte') then { default: MapImportDialog }}
    <MapImportDialog {session} {file} onclose={() => (file = null)} />
  {/await}
{/if}
