<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import HomeScreen from './home/HomeScreen.svelte';
  import { app } from './shell/app-state.svelte';
  import { keepAwake } from './shell/keep-awake';
  import ProblemDialog from './shell/ProblemDialog.svelte';
  import TopBar from './shell/TopBar.svelte';

  type BattleSession = ComponentProps<typeof BattleScreen>['session'];

  const session = $derived(app.current?.session);
  const isPlaying = $derived(app.screen === 'table' && session?.summary.finished === false);

  $effect(() => (isPlaying ? keepAwake() : undefined));

  function objectIfUnsaved(event: BeforeUnloadEvent): void {
    if (session && session.saveStatus.kind !== 'saved') event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={objectIfUnsaved} />

<div class="app">
  {#if app.screen}<TopBar />{/if}
  <main>
    {#if app.startFailure}
      <div class="failure panel stack" role="alert">
        <h1 class="display">The rules data cannot be used</h1>
        <p>{app.startFailure}</p>
        <p class="soft">
          Correct the file, then start Sidewinder again. Your saved games have not been touched.
        </p>
      </div>
    {:else if app.screen === 'home'}
      <HomeScreen />
    {:else if app.screen === 'table' && session}
      {#key session}<BattleScreen session={session as unknown as BattleSession} />{/key}
    {/if}
  </main>
</div>
{#if app.problem}<ProblemDialog problem={app.problem} />{/if}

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
