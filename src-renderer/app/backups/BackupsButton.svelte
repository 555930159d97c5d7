<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';

  let isOpen = $state(false);
</script>

<button class="quiet" aria-label="Backups" title="Backups" onclick={() => (isOpen = true)}>
  <ArchiveRestore />
</button>
{#if isOpen}
  {#await import('./BackupsDialog.svelte') then { default: BackupsDialog }}
    <BackupsDialog onclose={() => (isOpen = false)} />
  {/await}
{/if}
