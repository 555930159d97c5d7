<script lang="ts">
  import { on } from 'svelte/events';
  import { campaignRef } from '../../src-core/host/host';
  import { app } from '../services/app-state.svelte';
  import Confirmation from './Confirmation.svelte';
  import { keepPartingStep } from '../services/parting-step';
  import { keepAwake } from '../services/keep-awake';
  import { followLibrary } from './backups/follow-library.svelte';
  import ProblemDialog from './ProblemDialog.svelte';
  import Screens from './Screens.svelte';
  import TopBar from './TopBar.svelte';
  import { navigation } from '../services/navigation.svelte';

  const isPlaying = $derived(
    navigation.screen === 'table' && app.current?.session.summary.finished === false,
  );

  $effect(() => (isPlaying ? keepAwake() : undefined));

  followLibrary();

  function commitTyping(): void {
    const { current, campaign } = app;
    const games = [current, campaign && { ref: campaignRef(campaign.id), session: campaign.session }];
    keepPartingStep(games.filter((game) => game !== null));
  }

  // Captured, so that what was being typed is already a step, and on its way to the disk.
  $effect(() => on(window, 'beforeunload', commitTyping, { capture: true }));

  function objectIfUnsaved(event: BeforeUnloadEvent): void {
    // A roll's dice are saved with its step, once they are all in.
    const isUnsaved = app.sessions.some(
      ({ saveStatus, pending }) => saveStatus.kind !== 'saved' || pending?.given.length,
    );
    if (isUnsaved) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={objectIfUnsaved} />

<div class="app">
  {#if navigation.screen}<TopBar />{/if}
  <main>
    {#if app.startFailure}
      <div class="failure panel stack" role="alert">
        <h1 class="display">The rules data cannot be used</h1>
        <p>{app.startFailure}</p>
        <p class="soft">
          Correct the file, then run npm start again. Your saved games have not been touched.
        </p>
      </div>
    {:else}
      <Screens />
    {/if}
  </main>
</div>
{#if app.problem}<ProblemDialog problem={app.problem} />{/if}
{#key app.confirmation}{#if app.confirmation}<Confirmation
      text={app.confirmation.text}
      onexpire={() => (app.confirmation = null)}
    />{/if}{/key}

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
    overflow: hidden;
  }
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .failure {
    place-self: center;
    max-width: 40rem;
  }
</style>
