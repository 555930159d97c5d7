<script lang="ts">
  import { app, type Screen } from './app-state.svelte';
  import UndoRedo from './UndoRedo.svelte';

  const SAVE_WORDS = { saved: '✓ Saved', saving: 'Saving…', failed: '⚠ Not saved' };

  const session = $derived(app.current?.session);
  const tabs: { screen: Screen; name: string; disabled?: boolean }[] = $derived([
    { screen: 'home', name: 'Home' },
    { screen: 'table', name: 'Table', disabled: !session },
  ]);
</script>

<header class="row">
  <span class="logo display">Sidewinder</span>
  <nav aria-label="Screens">
    {#each tabs as { screen, name, disabled } (screen)}
      <button
        aria-current={app.screen === screen ? 'page' : undefined}
        {disabled}
        onclick={() => (app.screen = screen)}
      >
        {name}
      </button>
    {/each}
  </nav>
  {#if session}
    {#if app.screen === 'table'}
      {const { title, progress } = $derived(session.summary)}
      <h1><span class="truncate">{title}</span> · <strong class="truncate">{progress}</strong></h1>
      <UndoRedo {session} />
    {/if}
    <p role="status" aria-label="Saving" class={session.saveStatus.kind}>
      {SAVE_WORDS[session.saveStatus.kind]}
    </p>
  {/if}
</header>
{#if session?.saveStatus.kind === 'failed'}
  <div class="warning row" role="alert">
    <p class="grow">
      <strong>Your latest steps are not saved.</strong> Play on: Sidewinder keeps trying. {session.saveStatus
        .message}
    </p>
    <button onclick={() => session.saveNow()}>Try now</button>
  </div>
{/if}

<style>
  header {
    flex: none;
    height: 3rem;
    padding: 0 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--ground-deep);
  }
  .logo {
    color: var(--accent-text);
    font-size: 1.3rem;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin: 0 auto 0 0.6rem;
  }
  nav button {
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--text-soft);
    font-weight: 500;
    outline-offset: -3px;
  }
  nav button:hover:enabled,
  nav button[aria-current] {
    color: var(--text);
  }
  nav button[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    font-weight: 700;
  }
  h1 {
    display: flex;
    gap: 0.3em;
    min-width: 0;
    margin-right: 0.5rem;
    font: inherit;
  }
  [role='status'] {
    flex: none;
    min-width: 4.2rem;
    color: var(--text-soft);
    text-align: right;
  }
  [role='status'].saved {
    color: var(--good);
  }
  [role='status'].failed {
    color: var(--bad);
    font-weight: 700;
  }
  .warning {
    padding: 0.3rem 1rem;
    border-bottom: 1px solid var(--bad);
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
</style>
