<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { app, type Problem } from '../services/app-state.svelte';

  const { problem }: { problem: Problem } = $props();
  const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  function close(): void {
    app.problem = null;
  }
</script>

<Dialog title={problem.title} onclose={close}>
  <p class="message" role="alert">{problem.message}</p>
  {#if problem.offer}
    {const { summary, savedAt } = $derived(problem.offer.backup)}
    <p>
      The last good backup is <strong>{summary.title} · {summary.progress}</strong>, from
      {moment.format(new Date(savedAt))}.
      {#if !problem.offer.isMissing}Restoring it keeps the damaged file in the “replaced” folder.{/if}
    </p>
  {/if}
  {#snippet footer()}
    {#if problem.offer}
      {const { ref, backup } = $derived(problem.offer)}
      <button class="primary" onclick={() => app.restoreBackup(ref, backup)}>Restore the backup</button>
    {/if}
    <button onclick={close}>{problem.offer ? 'Not now' : 'OK'}</button>
  {/snippet}
</Dialog>

<style>
  .message {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
</style>
