<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '../../services/app-state.svelte';
  import { backupWatch } from '../../services/backup-watch.svelte';
  import { saveAndBackUp } from './follow-library.svelte';
  import { conflictedCopiesOf, type TwoVersions, versionsOfConflict } from './two-versions';
  // Not loaded on demand: the host that would serve it may be the thing that has gone.
  import TwoVersionsDialog from './TwoVersionsDialog.svelte';
  import { saveUnsavedCopies } from './unsaved-copies';

  let copies = $state.raw<TwoVersions[]>([]);
  let asked = $state.raw<TwoVersions | null>(null);
  let focusCount = $state(0);

  const failures = $derived(
    app.openGames.flatMap((game) => {
      const status = game.session.saveStatus;
      return status.kind === 'failed' ? [{ game, ...status }] : [];
    }),
  );
  const failure = $derived(failures.find(({ conflict }) => conflict) ?? failures[0]);
  const [copy] = $derived(copies);
  const conflictedSession = $derived(failure?.conflict && failure.game.session);

  function askAboutConflict(): void {
    if (failure?.conflict) asked = versionsOfConflict(failure.game, failure.conflict);
  }

  $effect(() => {
    if (conflictedSession) untrack(askAboutConflict);
  });

  $effect(() => {
    void [app.libraryRevision, focusCount];
    let isLatest = true;
    void conflictedCopiesOf(app.openGames).then((found) => isLatest && (copies = found));
    return () => (isLatest = false);
  });
</script>

<svelte:window onfocus={() => focusCount++} />

{#if failure}
  <div class="row" role="alert">
    <p class="grow">
      <strong>Your latest steps are not saved.</strong>
      {#if !failure.needsPlayer}Play on: Sidewinder keeps trying.{/if}
      {failure.message}
    </p>
    {#if failure.conflict}
      <button onclick={askAboutConflict}>Choose…</button>
    {:else}
      <button onclick={saveAndBackUp}>Try now</button>
    {/if}
    <button onclick={saveUnsavedCopies}>Save a copy elsewhere</button>
  </div>
{:else if copy}
  <div class="row mild" role="alert">
    <p class="grow">
      <strong>{copy.game.session.summary.title} has a conflicted copy.</strong> It may hold later play.
    </p>
    <button onclick={() => (asked = copy)}>Compare…</button>
  </div>
{:else if backupWatch.trouble}
  <div class="row mild" role="alert">
    <p class="grow">
      <strong>Your steps are saved, but backups cannot be written.</strong>
      {backupWatch.trouble.backupProblem}
    </p>
    <button onclick={saveAndBackUp}>Try now</button>
  </div>
{/if}
{#if asked}<TwoVersionsDialog versions={asked} onclose={() => (asked = null)} />{/if}

<style>
  div {
    padding: 0.3rem 1rem;
    border-bottom: 1px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  .mild {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  button {
    flex: none;
  }
</style>
