<script lang="ts" module>
  import { preference, rememberPreference } from '../../../ui/preferences';

  /** The tour will next appear on its first step. */
  export function restartTour(): void {
    rememberPreference('tour', '0');
  }
</script>

<script lang="ts">
  import Signpost from '@lucide/svelte/icons/signpost';
  import { tick } from 'svelte';
  import { TOUR_STEPS } from './tour-steps';

  const CLOSED = -1;

  let index = $state(Number(preference('tour') ?? 0));
  let onward = $state<HTMLButtonElement>();
  const step = $derived(TOUR_STEPS[index]);
  const isLast = $derived(index === TOUR_STEPS.length - 1);

  /** The tour takes the focus only from its own buttons, which may be about to go. */
  async function goTo(wanted: number): Promise<void> {
    index = wanted;
    rememberPreference('tour', String(wanted));
    await tick();
    onward?.focus();
  }
</script>

{#if step}
  <aside aria-label="Tour">
    <span class="badge"><step.Icon /></span>
    <div class="words" aria-live="polite">
      <h2 class="display">{step.title}</h2>
      <p>{step.text}</p>
      <p class="keys row">
        {#each step.keys as [key, effect] (key)}<span><kbd>{key}</kbd> {effect}</span>{/each}
      </p>
    </div>
    <div class="controls row">
      <span class="pips grow" role="img" aria-label="Step {index + 1} of {TOUR_STEPS.length}">
        {#each TOUR_STEPS as { title }, place (title)}<i class={{ reached: place <= index }}></i>{/each}
      </span>
      {#if !isLast}<button class="quiet" onclick={() => goTo(CLOSED)}>Skip the tour</button>{/if}
      {#if index > 0}<button onclick={() => goTo(index - 1)}>Previous</button>{/if}
      <button bind:this={onward} onclick={() => goTo(isLast ? CLOSED : index + 1)}>
        {isLast ? 'End the tour' : 'Show me more'}
      </button>
    </div>
  </aside>
{:else}
  <button class="reopen" bind:this={onward} onclick={() => goTo(0)}><Signpost />Take the tour</button>
{/if}

<style>
  aside {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.9rem;
    max-width: 38rem;
    margin-top: 1.4rem;
    padding: 0.9rem 1rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--panel);
    box-shadow: 0 0.4rem 1.2rem var(--shadow);
  }
  .badge {
    display: grid;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent-text);
    font-size: 1.4rem;
  }
  /* As tall as the longest step, so that the buttons stay under the pointer. */
  .words {
    min-height: 6rem;
  }
  h2 {
    color: var(--accent-text);
    font-size: 1.15rem;
  }
  .keys {
    gap: 1rem;
    margin-top: 0.25rem;
    color: var(--text-soft);
  }
  .controls {
    grid-column: 1 / -1;
  }
  .pips {
    display: flex;
    gap: 0.3rem;
  }
  i {
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--line);
  }
  .reached {
    background: var(--accent-text);
  }
  .reopen {
    margin-top: 1.4rem;
    font-weight: 500;
  }
</style>
